import type { Table } from '../find-table';
import { headerKey } from '../headers';
import { type Cell, cellText, type Row } from '../sheet';

/** Gives a row's cell by its header; blank when this export lacks the column. */
export type Cells = (header: string) => Cell;

/** A web shop's order export, which has a row for each line of an order. */
export interface ShopLayout {
  /** Headers that only this export has together. The first holds the order's number. */
  signature: [string, ...string[]];
  /** `order` is the first row of the line's order. */
  isLeftOut(line: Cells, order: Cells): boolean;
  /** By the header that Kerbside knows it by. */
  columns: Record<string, (line: Cells, order: Cells) => Cell>;
}

/** Rewrites a shop's export as a plain table, if it is one. */
export function applyLayout(table: Table, layout: ShopLayout): { table: Table; leftOut: number } | undefined {
  const keys = table.headers.map(headerKey);
  const indexes = new Map<string, number>();
  function indexOf(header: string): number {
    if (!indexes.has(header)) indexes.set(header, keys.indexOf(headerKey(header)));
    return indexes.get(header) ?? -1;
  }
  if (layout.signature.some((header) => indexOf(header) < 0)) return undefined;

  const orders = new Map<string, Cells>();
  const rows = table.rows.flatMap((row): Row[] => {
    const line: Cells = (header) => row.cells[indexOf(header)] ?? '';
    const number = cellText(line(layout.signature[0]));
    const order = orders.get(number) ?? line;
    if (number) orders.set(number, order);
    if (!row.fault && layout.isLeftOut(line, order)) return [];
    return [{ ...row, cells: Object.values(layout.columns).map((read) => read(line, order)) }];
  });
  const headers = Object.keys(layout.columns);
  return { table: { ...table, headers, rows }, leftOut: table.rows.length - rows.length };
}

export function says(cell: Cell, pattern: RegExp): boolean {
  return pattern.test(cellText(cell));
}

export function joined(separator: string, ...cells: Cell[]): string {
  return cells.map(cellText).filter(Boolean).join(separator);
}

export function isCashOnDelivery(paymentMethod: Cell): boolean {
  return says(paymentMethod, /cash on delivery|\bcod\b/i);
}
