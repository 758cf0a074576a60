import { checkField } from '@kerbside/domain/fields/check-field';
import type { ReadableColumn } from '../cells/column-readers';
import { excerpt, message } from '../message';
import type { JobSource, Refusal } from '../refusal';
import type { Row } from '../sheet';
import { isItem } from './job-targets';

type Values = Record<string, string>;
type Fault = Omit<Refusal, 'doNumber'>;

/** A job as its rows give it, not yet checked. */
export interface Draft extends JobSource {
  values: Values;
  items: Values[];
  faults: Fault[];
}

interface Group {
  date: string;
  type: string;
  rows: Row[];
}

/**
 * The rows of each job. Those with one D.O. number are one job, wherever they lie, unless their dates or types
 * differ. A row that holds nothing but an item belongs to the job above it.
 */
export function groupRows(rows: Row[], columns: ReadableColumn[]): Row[][] {
  const reader = (wanted: string) => {
    const column = columns.find(({ name }) => name === wanted);
    return (row: Row) => {
      const text = column?.read(row);
      return typeof text === 'string' ? text : '';
    };
  };
  const [numberOf, dateOf, typeOf] = [reader('do_number'), reader('date'), reader('type')];
  const [skuOf, descriptionOf] = [reader('items.sku'), reader('items.description')];
  const isOnlyItem = (row: Row) =>
    !row.fault &&
    (skuOf(row) || descriptionOf(row)) &&
    columns.every((column) => isItem(column) || !column.read(row));

  const groups: Group[] = [];
  const byNumber = new Map<string, Group[]>();
  let latest: Group | undefined;
  for (const row of rows) {
    const number = numberOf(row);
    // A broken row's D.O. number is still worth having: it keeps the job from going in an item short.
    const date = row.fault ? '' : dateOf(row);
    const type = row.fault ? '' : typeOf(row);
    const namesakes = byNumber.get(number);
    const isSameJob = (other: Group) =>
      (!date || !other.date || date === other.date) && (!type || !other.type || type === other.type);
    latest = number ? namesakes?.findLast(isSameJob) : isOnlyItem(row) ? latest : undefined;
    if (latest) {
      latest.date ||= date;
      latest.type ||= type;
      latest.rows.push(row);
    } else {
      latest = { date, type, rows: [row] };
      groups.push(latest);
      if (namesakes) namesakes.push(latest);
      else if (number) byNumber.set(number, [latest]);
    }
  }
  return groups.map((group) => group.rows);
}

/** Reads one job from its rows. A later row may repeat the job's cells or leave them blank, but not contradict them. */
export function draftJob(rows: Row[], columns: ReadableColumn[]): Draft {
  const draft: Draft = { values: {}, items: [], faults: [], rows: [], itemRows: [], fieldRows: {} };
  for (const row of rows) {
    const at = { list: 'invalid_jobs', row: row.number } as const;
    let item: Values | undefined;
    draft.rows.push(row.number);
    if (row.fault) draft.faults.push({ ...at, ...row.fault, field: null });

    for (const column of columns) {
      const { name, labelKey } = column;
      const text = row.fault && name !== 'do_number' ? '' : column.read(row);
      if (text === '') continue;
      if (typeof text !== 'string') draft.faults.push({ ...at, ...text, labelKey, field: name });
      else if (isItem(column)) {
        item ??= {};
        item[name.slice('items.'.length)] = text;
      } else if (draft.values[name] === undefined) {
        draft.values[name] = text;
        if (row !== rows[0]) draft.fieldRows[name] = row.number;
      } else if (draft.values[name] !== text) checkAgreement(draft, column, text, row.number);
    }
    if (item) {
      draft.items.push(item);
      draft.itemRows.push(row.number);
    }
  }
  return draft;
}

function checkAgreement(
  draft: Draft,
  { name, field, labelKey }: ReadableColumn,
  value: string,
  row: number,
): void {
  const earlier = draft.values[name] ?? '';
  const meaning = (text: string) => String(checkField(field, text).value ?? text).replace(/\s+/g, ' ');
  if (meaning(value) === meaning(earlier)) return;
  const params = {
    value: excerpt(value),
    earlier: excerpt(earlier),
    earlierRow: String(draft.fieldRows[name] ?? draft.rows[0]),
  };
  draft.faults.push({
    list: 'conflicted_jobs',
    row,
    field: name,
    labelKey,
    ...message('row.disagrees', params),
  });
}
