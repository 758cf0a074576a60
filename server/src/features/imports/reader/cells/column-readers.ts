import { isNumeric } from '@kerbside/domain/fields/field';
import type { Column } from '../columns/match-columns';
import { type Message, message } from '../message';
import { type Cell, cellText, type Row } from '../sheet';
import type { Table } from '../table/find-table';
import { type CellReader, type Note, refuseCell } from './cell-reader';
import { choiceReader } from './choice-reader';
import { type DateSettings, dateReader } from './date-reader';
import { digitsReader, readEmails, readPhones } from './digits-reader';
import { decimalMarks, type NumberSettings, numberReader } from './number-reader';
import { placeholderSpotter } from './placeholders';
import { readTimeCell, windowReader } from './time-reader';

export interface ReadableColumn extends Column {
  /** The field's text in this row, which is empty for a blank, or why it cannot be read. */
  read(row: Row): string | Message;
}

export type CellSettings = DateSettings & NumberSettings;

const SPREADSHEET_ERROR =
  /^#(N\/A|NV|N\/[BD]|(REF|VALUE|DIV\/0|NUM|NULL|SPILL|CALC|ERROR|WERT|BEZUG|ZAHL|VALEUR|¡?VALORE?|¡REF)!|NAME\?|#{3,})$/;

/** A cell alone can be ambiguous, so each column is studied whole before any row is read. */
export function withReaders(
  columns: Column[],
  { rows, separator }: Table,
  settings: CellSettings,
  notes: Message[],
): ReadableColumn[] {
  const cellsOf = ({ cellOf }: Column): Cell[] => [
    ...new Set(rows.map((row) => (row.fault ? '' : cellOf(row)))),
  ];
  // Coordinates come from other software than the rest, and keep their point in any country.
  const amounts = columns.filter(({ field }) => field.type === 'decimal' || field.type === 'money');
  const marks = new Set(amounts.flatMap((column) => [...decimalMarks(cellsOf(column), column, settings)]));
  const isPlaceholder = placeholderSpotter(columns, rows);

  function readerOf(column: Column, note: Note): CellReader {
    const { field, name } = column;
    if (isNumeric(field))
      return numberReader(cellsOf(column), column, { ...settings, separator, marks }, note);
    if (name === 'job_time' || field.type === 'time_window') return windowReader(note);
    switch (field.type) {
      case 'date':
        return dateReader(cellsOf(column), column, settings, note);
      case 'identifier':
        return digitsReader(cellsOf(column));
      case 'phones':
        return readPhones;
      case 'emails':
        return readEmails;
      case 'time':
        return readTimeCell;
      case 'choice':
      case 'boolean':
        return choiceReader(field);
      default:
        return cellText;
    }
  }

  return columns.map((column) => {
    const noted = new Set<string>();
    const readCell = readerOf(column, (name, params) => {
      if (!noted.has(name)) notes.push({ ...message(`warning.${name}`, params), labelKey: column.labelKey });
      noted.add(name);
    });
    function read(row: Row): string | Message {
      const cell = column.cellOf(row);
      if (typeof cell !== 'string') return readCell(cell);
      if (cell === '' || isPlaceholder(cell, column)) return '';
      return cell[0] === '#' && SPREADSHEET_ERROR.test(cell)
        ? refuseCell('formulaError', cell)
        : readCell(cell);
    }
    return { ...column, read };
  });
}
