import { dateInZone } from '@kerbside/domain/dates/calendar-date';
import type { FieldType } from '@kerbside/domain/fields/field';
import type catalogue from '../../../locales/en.json';
import type { Actor } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { domainText, message } from '../../platform/messages';
import type { SheetLayout, SheetRow } from '../../platform/spreadsheet/sheet-layout';
import { matchEntries, NEWEST_FIRST, viewEntries } from '../cash/find-entries';
import { readCashUp } from '../cash/read-cash-up';
import { readStatement } from '../cash/read-statement';
import type { EntryFilter } from '../cash/schemas';
import { inOrderOf, type ReadRows } from './export-plan';
import { findFileGroup } from './job-columns';
import type { PreparedExport } from './start-export';

type ColumnName = keyof (typeof catalogue)['exports']['cash']['columns'];
type Columns = Partial<Record<ColumnName, FieldType>>;

/** A table that is short enough to read at once. */
export interface WholeSheet {
  nameParts: PreparedExport['nameParts'];
  layout: SheetLayout;
  rows: SheetRow[];
}

const ENTRY_COLUMNS: Columns = {
  date: 'date',
  kind: 'text',
  method: 'text',
  vehicle_name: 'text',
  do_number: 'identifier',
  amount: 'money',
  is_voided: 'boolean',
  notes: 'long_text',
  recorded_by: 'text',
  created_at: 'instant',
};
const CASH_UP_COLUMNS: Columns = {
  date: 'date',
  vehicle_name: 'text',
  jobs: 'integer',
  due: 'money',
  failed: 'money',
  open: 'money',
  cash: 'money',
  card: 'money',
  door_difference: 'money',
  handed_in: 'money',
  desk_difference: 'money',
};
const STATEMENT_COLUMNS: Columns = {
  date: 'date',
  do_number: 'identifier',
  recipient: 'text',
  due: 'money',
  cash: 'money',
  card: 'money',
  difference: 'money',
};

function layoutOf(
  { organisation: { dateFormat, timeZone } }: Actor,
  name: string,
  columns: Columns,
): SheetLayout {
  const headed = Object.entries(columns).map(([column, type]) => ({
    header: message(`exports.cash.columns.${column as ColumnName}`),
    type,
  }));
  return { name, columns: headed, dateFormat, timeZone };
}

const rowOf = (columns: Columns, record: Record<string, unknown>) =>
  Object.keys(columns).map((name) => record[name]);

export async function prepareEntryExport(
  tx: TenantTransaction,
  actor: Actor,
  filter: EntryFilter,
): Promise<PreparedExport> {
  const layout = layoutOf(actor, message('exports.names.cashEntries'), ENTRY_COLUMNS);
  return {
    nameParts: [layout.name, filter.from, filter.to ?? dateInZone(tx.now, layout.timeZone)],
    plan: { kind: 'cash_export', layout, fields: Object.keys(ENTRY_COLUMNS) },
    ids: matchEntries(tx, actor, filter).select('cash_entries.id').orderBy(NEWEST_FIRST),
  };
}

export const readEntryRows: ReadRows = async ({ tx, caller }, ids) =>
  inOrderOf(ids, await viewEntries(tx, caller, ids)).map((entry) =>
    rowOf(ENTRY_COLUMNS, {
      ...entry,
      kind: message(`exports.cash.${entry.reverses_id ? 'voids' : 'kinds'}.${entry.kind}`),
      method: domainText(`domain:cash.methods.${entry.method}`),
    }),
  );

// Neither of these has a row of totals, which would be counted twice by whoever sums a column.

export async function readCashUpSheet(
  tx: TenantTransaction,
  actor: Actor,
  date: string,
): Promise<WholeSheet> {
  const layout = layoutOf(actor, message('exports.names.cashUp'), CASH_UP_COLUMNS);
  const { drivers } = await readCashUp(tx, actor, date);
  const rows = drivers.map((driver) =>
    rowOf(CASH_UP_COLUMNS, {
      ...driver,
      date,
      vehicle_name: driver.vehicle_name ?? message('exports.cash.noDriver'),
    }),
  );
  return { nameParts: [layout.name, date], layout, rows };
}

export async function readStatementSheet(
  tx: TenantTransaction,
  actor: Actor,
  { group_id, from, to }: { group_id: string; from: string; to: string },
): Promise<WholeSheet> {
  const layout = layoutOf(actor, message('exports.names.statement'), STATEMENT_COLUMNS);
  const { group_name, lines } = await readStatement(tx, actor, group_id === 'none' ? null : group_id, {
    from,
    to,
  });
  const group = await findFileGroup(tx, actor, group_id);
  return {
    nameParts: [layout.name, group_name, from, to],
    layout: { ...layout, dateFormat: group?.date_format ?? layout.dateFormat },
    rows: lines.map((line) => rowOf(STATEMENT_COLUMNS, line)),
  };
}
