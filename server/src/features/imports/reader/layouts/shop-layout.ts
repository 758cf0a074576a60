import { headerKey } from '../headers';
import { type Cell, cellText, type Row } from '../sheet';
import type { Table } from '../table/find-table';

/** Gives a cell by its header; blank when this export lacks the column. */
export type Cells = (header: string) => Cell;

/** A web shop's order export, which has a row for each line of an order. */
export interface ShopLayout {
  name: 'shopify' | 'woocommerce';
  numberHeader: string;
  /** Matches the key of a header that only this export has. */
  signature: RegExp;
  /** `order` gives the line's own cell or, where that is blank, the first that its order has. */
  isLeftOut(line: Cells, order: Cells): boolean;
  /** By the header that Kerbside knows it by. */
  columns: Record<string, (line: Cells, order: Cells) => Cell>;
}

/** Columns that an office or a plug-in adds to an export, by the headers that they keep. */
const ADDED_COLUMNS = [
  'Delivery date',
  'Date',
  'Time window',
  'Time slot',
  'Delivery time',
  'Assign to',
  'Zone',
];

export function fitsLayout(headers: string[], { numberHeader, signature }: ShopLayout): boolean {
  const keys = headers.map(headerKey);
  return keys.includes(headerKey(numberHeader)) && keys.some((key) => signature.test(key));
}

/** Rewrites a shop's export as a plain table. */
export function applyLayout(table: Table, layout: ShopLayout): { table: Table; leftOut: number } {
  const keys = table.headers.map(headerKey);
  const indexes = new Map<string, number>();
  function indexOf(header: string): number {
    if (!indexes.has(header)) indexes.set(header, keys.indexOf(headerKey(header)));
    return indexes.get(header) ?? -1;
  }
  const cellAt = (cells: Cell[], header: string) =>
    indexOf(header) < 0 ? '' : (cells[indexOf(header)] ?? '');
  const numberOf = ({ cells }: Row) => cellText(cellAt(cells, layout.numberHeader));

  // The order's own cells are on its first row, unless someone has sorted the sheet.
  const orders = new Map<string, Cell[]>();
  for (const row of table.rows.filter((each) => !each.fault && numberOf(each))) {
    const earlier = orders.get(numberOf(row));
    orders.set(numberOf(row), earlier ? keys.map((_, at) => earlier[at] || row.cells[at] || '') : row.cells);
  }

  const added = ADDED_COLUMNS.filter((header) => indexOf(header) >= 0);
  const readers = Object.values(layout.columns);
  const rows = table.rows.flatMap((row): Row[] => {
    const line: Cells = (header) => cellAt(row.cells, header);
    const orderCells = orders.get(numberOf(row)) ?? [];
    const order: Cells = (header) => line(header) || cellAt(orderCells, header);
    if (!row.fault && layout.isLeftOut(line, order)) return [];
    return [{ ...row, cells: [...readers.map((read) => read(line, order)), ...added.map(order)] }];
  });
  const headers = [...Object.keys(layout.columns), ...added];
  return { table: { ...table, headers, rows }, leftOut: table.rows.length - rows.length };
}

export function says(cell: Cell, pattern: RegExp): boolean {
  return pattern.test(cellText(cell));
}

export function joined(separator: string, ...cells: Cell[]): string {
  return cells.map(cellText).filter(Boolean).join(separator);
}

/** A shop names its payment methods itself, in its own language. */
const CASH_ON_DELIVERY =
  /\b(cash|pay(ment)?)[ _-](up)?on[ _-]delivery|\bc\.?o\.?d\b|nachnahme|rembours|à la livraison|contra ?(reembolso|entrega)|contrassegno|na entrega|pobraniem|bayar di tempat/i;

export function isCashOnDelivery(paymentMethod: Cell): boolean {
  return says(paymentMethod, CASH_ON_DELIVERY);
}
