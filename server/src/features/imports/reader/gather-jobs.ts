import { checkField } from '@kerbside/domain/fields/check-field';
import type { ReadableColumn } from './cells/column-readers';
import { excerpt, message } from './message';
import type { JobSource, Refusal } from './refusal';
import type { Row } from './sheet';

type Values = Record<string, string>;
type Fault = Omit<Refusal, 'doNumber'>;

/** A job as its rows give it, not yet checked. */
export interface Draft extends JobSource {
  values: Values;
  items: Values[];
  faults: Fault[];
}

/** Rows with one D.O. number are one job, wherever they lie, unless their dates or types differ. */
export function gatherJobs(rows: Row[], columns: ReadableColumn[]): Draft[] {
  const drafts: Draft[] = [];
  const byNumber = new Map<string | undefined, Draft[]>();

  for (const row of rows) {
    const { values, item, faults } = readRow(row, columns);
    const namesakes = byNumber.get(values.do_number) ?? [];
    let draft = namesakes.findLast((other) => isSameJob(other.values, values));
    if (!draft) {
      draft = { values, items: [], faults: [], rows: [], itemRows: [], fieldRows: {} };
      drafts.push(draft);
      namesakes.push(draft);
      if (values.do_number) byNumber.set(values.do_number, namesakes);
    } else if (!row.fault) {
      merge(draft, values, row.number, columns);
    }
    draft.rows.push(row.number);
    draft.faults.push(...faults);
    if (Object.keys(item).length > 0) {
      draft.items.push(item);
      draft.itemRows.push(row.number);
    }
  }
  return drafts;
}

function readRow(row: Row, columns: ReadableColumn[]): { values: Values; item: Values; faults: Fault[] } {
  const values: Values = {};
  const item: Values = {};
  const faults: Fault[] = [];
  const at = { list: 'invalid_jobs', row: row.number } as const;
  if (row.fault) faults.push({ ...at, ...row.fault, field: null });

  for (const { index, read, name, isItem, labelKey } of columns) {
    const cell = row.cells[index] ?? '';
    // A broken row's D.O. number is still worth having: it keeps the job from going in an item short.
    if (cell === '' || (row.fault && name !== 'do_number')) continue;
    const text = read(cell);
    if (typeof text === 'string') (isItem ? item : values)[name] = text;
    else faults.push({ ...at, ...text, labelKey, field: isItem ? `items.${name}` : name });
  }
  return { values, item, faults };
}

function isSameJob(a: Values, b: Values): boolean {
  return ['date', 'type'].every(
    (name) => !a[name] || !b[name] || a[name].toLowerCase() === b[name].toLowerCase(),
  );
}

/** A later row may repeat a job's cells or leave them blank, but not contradict them. */
function merge(draft: Draft, values: Values, row: number, columns: ReadableColumn[]): void {
  for (const { name, isItem, field, labelKey } of columns) {
    const value = values[name];
    const earlier = draft.values[name];
    if (isItem || value === undefined || value === earlier) continue;
    if (earlier === undefined) {
      draft.values[name] = value;
      draft.fieldRows[name] = row;
      continue;
    }
    const meaning = (text: string) => String(checkField(field, text).value ?? text).replace(/\s+/g, ' ');
    if (meaning(value) === meaning(earlier)) continue;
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
}
