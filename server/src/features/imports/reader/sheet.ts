import type { Message } from './message';

/** A workbook knows more about a cell than its text; a text file's cells are all strings. */
export type Cell =
  | string
  | { kind: 'number'; text: string; value: number; asDate: string | null }
  | { kind: 'date'; text: string; date: string };

export interface Row {
  /** As a spreadsheet numbers it: a cell with line breaks still makes one row. */
  number: number;
  cells: Cell[];
  /** Set when the cells cannot be trusted to lie under their headers. */
  fault?: Message;
}

/** Holds only the rows that have something in them. */
export interface Sheet {
  name: string;
  rows: Row[];
  /** Absent for a workbook. */
  separator?: string;
}

export function cellText(cell: Cell | undefined): string {
  return typeof cell === 'object' ? cell.text : (cell ?? '');
}

export function hasContent(cells: Cell[]): boolean {
  return cells.some((cell) => cell !== '');
}
