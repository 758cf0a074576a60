import type { Message } from './message';

/** A workbook knows more about a cell than its text. A `literal` is marked as text, to be taken as it stands. */
export type Cell =
  | string
  | { kind: 'literal'; text: string }
  | { kind: 'number'; text: string; value: number; asDate: string | null }
  | { kind: 'date'; text: string; date: string };

export interface Row {
  /** As a spreadsheet numbers it: a cell with line breaks still makes one row. */
  number: number;
  cells: Cell[];
  /** Set when the cells cannot be trusted to lie under their headers. */
  fault?: Message;
  /** Why to trust it only if it is as wide as the header: its quotes broke the rules, or the file ends in it. */
  doubt?: 'quotes' | 'unended';
}

export interface Dialect {
  separator: string;
  quote: string;
}

/** Holds only the rows that have something in them. */
export interface Sheet {
  name: string;
  rows: Row[];
  /** Absent for a workbook. */
  dialect?: Dialect;
}

export function cellText(cell: Cell | undefined): string {
  return typeof cell === 'object' ? cell.text : (cell ?? '');
}

export function hasContent(cells: Cell[]): boolean {
  return cells.some((cell) => cell !== '');
}

export function filledTexts(cells: Cell[]): string[] {
  return cells.map(cellText).filter(Boolean);
}
