import type { SparseRows, TableRow } from './table-types';

export interface Pin<Row> {
  row: Row;
  index: number;
}

/** `null` is an empty line, which holds the pinned row's place in a list that has shrunk. */
export type ShownRows<Row> = readonly (Row | undefined | null)[];

/**
 * Keeps the row under the pointer on its line while the rest of the list changes round it. It shows its newest
 * values, or its last ones if it has left the list.
 */
export function pinRow<Row extends TableRow>(
  rows: SparseRows<Row>,
  pin: Pin<Row> | null,
): { shown: ShownRows<Row>; departedId?: string } {
  if (!pin || rows[pin.index]?.id === pin.row.id) return { shown: rows };
  const newest = rows.find((row) => row?.id === pin.row.id);
  const shown: ShownRows<Row>[number][] = rows.filter((row) => row?.id !== pin.row.id);
  while (shown.length < pin.index) shown.push(null);
  shown.splice(pin.index, 0, newest ?? pin.row);
  return { shown, departedId: newest ? undefined : pin.row.id };
}
