import type { ReactNode } from 'react';

export interface TableRow {
  id: string;
}

export interface DataColumn<Row> {
  /** Also the name that `sort` uses. */
  id: string;
  header: string;
  /** The least width, in pixels. */
  width: number;
  /** Its share of any spare width. */
  grow?: number;
  numeric?: boolean;
  sortable?: boolean;
  cell(row: Row): ReactNode;
}

/** As long as the whole list, with `undefined` wherever a page has not been loaded. */
export type SparseRows<Row> = readonly (Row | undefined)[];

/** Indexes from 0, both included. */
export interface RowRange {
  first: number;
  last: number;
}
