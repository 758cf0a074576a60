import { type Message, message } from '../message';
import { cellText, type Row } from '../sheet';

/** Whole rows that it takes to show that a short one is not just the file's habit. */
const TELLING_ROWS = 5;
const DATE = /^\d{1,4}[-/.]\d{1,2}[-/.]\d{2,4}/;

/** Gives a fault to each row of a text file whose cells may lie under the wrong headers. Answers any notes. */
export function markMisfits(rows: Row[], width: number): Message[] {
  // Some exporters end every row, but not the header, with separators.
  const padded = rows.reduce((least, { cells }) => Math.min(least, cells.length), Number.POSITIVE_INFINITY);
  const allowed = Math.max(width, padded);
  const shortRows = rows.filter(({ cells }) => cells.length < width).length;

  rows.forEach((row, at) => {
    const { cells, doubt } = row;
    if (cells.length === width || row.fault) return;
    const counts = { cells: cells.length, headers: width };
    const next = rows[at + 1];
    // A separator inside an unquoted value pushes every later cell under the wrong header.
    if (cells.length > allowed || cells.findLastIndex((cell) => cell !== '') >= width) {
      row.fault = message('row.tooManyCells', counts);
    } else if (cells.length > width) {
      return;
    } else if (doubt === 'quotes') {
      row.fault = message('row.strayQuote');
    } else if (doubt === 'unended' && shortRows === 1 && rows.length > TELLING_ROWS) {
      row.fault = message('row.cutOff', counts);
    } else if (next && areHalves(row, next, width)) {
      row.fault = message('row.broken', { first: row.number, second: next.number });
      next.fault = row.fault;
    }
  });

  const [only, other] = rows;
  const isUnsure = only && !other && !only.fault && only.cells.length > width;
  return isUnsure ? [message('warning.trailingSeparator', { row: only.number })] : [];
}

/** A line break inside an unquoted value cuts its row in two, and the first half can pass for a job. */
function areHalves(row: Row, next: Row, width: number): boolean {
  if (next.number !== row.number + 1 || row.cells.length + next.cells.length !== width + 1) return false;
  const dateAt = row.cells.findIndex((cell) => DATE.test(cellText(cell)));
  if (dateAt >= 0) return !DATE.test(cellText(next.cells[dateAt]));
  return /\d/.test(cellText(row.cells[0])) !== /\d/.test(cellText(next.cells[0])) || next.cells.length === 1;
}
