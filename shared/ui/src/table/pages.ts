import type { RowRange, SparseRows, TableRow } from './table-types';

/** The server's pages, counted from 1, that hold a range of rows. */
export function pagesOfRange({ first, last }: RowRange, pageSize: number): number[] {
  const firstPage = Math.floor(first / pageSize) + 1;
  const lastPage = Math.floor(last / pageSize) + 1;
  return Array.from({ length: lastPage - firstPage + 1 }, (_, offset) => firstPage + offset);
}

/**
 * Lays pages out as one list. Pages fetched at different moments can both hold a row that has moved; the page
 * given first keeps it.
 */
export function placePages<Row extends TableRow>(
  pages: readonly { page: number; rows: readonly Row[] }[],
  pageSize: number,
  total: number,
): SparseRows<Row> {
  const placed = new Array<Row | undefined>(total).fill(undefined);
  const seen = new Set<string>();
  for (const { page, rows } of pages) {
    rows.forEach((row, offset) => {
      const index = (page - 1) * pageSize + offset;
      if (index < total && !seen.has(row.id)) placed[index] = row;
      seen.add(row.id);
    });
  }
  return placed;
}
