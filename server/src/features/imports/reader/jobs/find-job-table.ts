import type { DateFormat } from '@kerbside/domain/dates/calendar-date';
import type { DecimalMark, LAYOUTS } from '@kerbside/domain/imports/import-mapping';
import {
  type Column,
  columnNames,
  isSameHeader,
  type Mapping,
  mappedHeaders,
  matchColumns,
} from '../columns/match-columns';
import { noteUnread, outlineColumns, unreadColumns } from '../columns/outline-columns';
import {
  CONVINCING_RATING,
  type HeaderSettings,
  type RateHeader,
  rateHeader,
  targetFinder,
} from '../headers';
import { applyLayout, fitsLayout } from '../layouts/shop-layout';
import { SHOPIFY } from '../layouts/shopify';
import { WOOCOMMERCE } from '../layouts/woocommerce';
import type { Message } from '../message';
import { cellText } from '../sheet';
import { findTable, type Table, type TableSettings, type TableSource } from '../table/find-table';
import { type ColumnReport, headerGuesser, suggestFields } from './guess-columns';
import { asJobColumns } from './job-columns';
import { JOB_TARGETS, spotOwnColumns } from './job-targets';

/** How someone once said that files with all of these columns are read. */
interface SavedMapping {
  columns: Mapping;
  dateFormat?: DateFormat;
  decimalMark?: DecimalMark;
}

export interface MappingSettings extends HeaderSettings, TableSettings {
  mapping?: Mapping;
  /** The latest first. */
  savedMappings?: SavedMapping[];
  /** New jobs get numbers automatically, so the file needs no column for them. */
  canNumber?: boolean;
}

/** What a mapping step shows of a file. Its formats are those of the saved mapping that it was read by. */
export interface FileOutline extends TableSource, Omit<SavedMapping, 'columns'> {
  layout: (typeof LAYOUTS)[number];
  /** Empty for a shop's export. */
  columns: ColumnReport[];
}

export interface JobTable {
  table: Table;
  columns: Column[];
  outline: FileOutline;
  /** Rows of a shop's export that need no delivery. */
  leftOut: number;
  warnings: Message[];
  /** Why its columns cannot be read as they are. */
  error?: Message;
}

const SHOPS = [SHOPIFY, WOOCOMMERCE];

export async function findJobTable(bytes: Buffer, settings: MappingSettings): Promise<JobTable> {
  const findTarget = targetFinder(JOB_TARGETS, settings);
  const guess = headerGuesser(findTarget, settings);
  const { table, source, warnings } = await findTable(bytes, headerRater(settings, guess), settings);

  const shop = settings.mapping ? undefined : SHOPS.find((layout) => fitsLayout(table.headers, layout));
  if (shop) {
    const plain = applyLayout(table, shop);
    const { columns } = matchColumns(plain.table, JOB_TARGETS, targetFinder(JOB_TARGETS));
    return { ...plain, columns, warnings, outline: { ...source, layout: shop.name, columns: [] } };
  }

  const names = columnNames(table.headers);
  const isThere = ({ header }: Mapping[number]) => names.some((name) => isSameHeader(name, header));
  const saved = settings.mapping
    ? undefined
    : settings.savedMappings
        ?.filter(({ columns }) => columns.every(isThere))
        .sort((a, b) => b.columns.length - a.columns.length)[0];
  const mapping = settings.mapping ?? saved?.columns ?? [];
  const matched = matchColumns(table, JOB_TARGETS, findTarget, mapping);
  const columns = asJobColumns(matched.columns, table);

  const reports = outlineColumns(table, matched.columns).map(
    (column): ColumnReport => ({ ...column, suggested: null }),
  );
  const isOwn = spotOwnColumns(table.headers);
  const unread = unreadColumns(reports, columns, mapping).filter((column) => !isOwn[reports.indexOf(column)]);
  const open = unread.filter(({ field }) => !field);
  suggestFields(reports, open, { guess, needsNumber: !settings.canNumber && !settings.mapping && !saved });
  warnings.push(...noteUnread(unread));

  return {
    table,
    columns,
    leftOut: 0,
    warnings,
    outline: {
      ...source,
      ...saved,
      layout: settings.mapping ? 'chosen' : saved ? 'saved' : 'standard',
      columns: reports,
    },
    error: matched.error,
  };
}

/** Whatever might be a header helps to find the header's row, even if it will not be read as one. */
function headerRater(settings: MappingSettings, guess: ReturnType<typeof headerGuesser>): RateHeader {
  const saved = (settings.savedMappings ?? []).flatMap(({ columns }) => columns);
  const mapped = mappedHeaders([...(settings.mapping ?? []), ...saved]);
  const findTarget = targetFinder(JOB_TARGETS, {
    ...settings,
    ownHeaders: [...mapped, ...(settings.ownHeaders ?? [])],
  });
  return (cells) => {
    const known = rateHeader(cells, (header) => findTarget(header)?.target);
    const likely = rateHeader(cells, (header) => findTarget(header)?.target ?? guess(header));
    const isShop = known > 0 && SHOPS.some((layout) => fitsLayout(cells.map(cellText), layout));
    // A name counts for more than a guess.
    return (isShop ? CONVINCING_RATING : 0) + known + 0.7 * (likely - known);
  };
}
