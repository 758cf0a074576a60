import { isNumeric } from '@kerbside/domain/fields/field';
import type { Table } from '../find-table';
import type { Column } from '../match-columns';
import { type Cell, cellText } from '../sheet';
import { type CellReader, refuseCell } from './cell-reader';
import { type DateSettings, dateReader } from './date-reader';
import { digitsReader } from './digits-reader';
import { decimalMarks, numberReader } from './number-reader';

export interface ReadableColumn extends Column {
  read: CellReader;
}

const SPREADSHEET_ERROR = /^#(N\/A|REF!|VALUE!|DIV\/0!|NAME\?|NUM!|NULL!|SPILL!|ERROR!|#{4,})$/;

/** A cell alone can be ambiguous, so each column is studied whole before any row is read. */
export function withReaders(columns: Column[], table: Table, settings: DateSettings): ReadableColumn[] {
  const cellsOf = ({ index }: Column): Cell[] =>
    table.rows.map(({ cells, fault }) => (fault ? '' : (cells[index] ?? '')));
  // Coordinates come from other software than the rest, and keep their point in any country.
  const amounts = columns.filter(({ field }) => field.type === 'decimal' || field.type === 'money');
  const marks = new Set(amounts.flatMap((column) => [...decimalMarks(cellsOf(column), column)]));

  function readerOf(column: Column): CellReader {
    if (isNumeric(column.field)) return numberReader(cellsOf(column), column, { ...table, marks });
    switch (column.field.type) {
      case 'date':
        return dateReader(cellsOf(column), settings);
      case 'identifier':
      case 'phones':
        return digitsReader(cellsOf(column));
      case 'time_window':
        return readWindow;
      case 'choice':
      case 'boolean':
        return (cell) => cellText(cell).normalize('NFKC').replace(/\.$/, '');
      default:
        return cellText;
    }
  }

  return columns.map((column) => {
    const read = readerOf(column);
    const isError = (cell: Cell) => typeof cell === 'string' && SPREADSHEET_ERROR.test(cell);
    return { ...column, read: (cell) => (isError(cell) ? refuseCell('formulaError', cell) : read(cell)) };
  });
}

/** A spreadsheet takes the window 9-12 for a day in September or December. */
function readWindow(cell: Cell): ReturnType<CellReader> {
  const isDate = typeof cell === 'string' ? /^\d{1,2}-[A-Z][a-z]{2}$/.test(cell) : cell.kind === 'date';
  return isDate ? refuseCell('turnedIntoDate', cell) : cellText(cell);
}
