import { addDays } from '@kerbside/domain/dates/calendar-date';
import { type CellObject, read, SSF, type WorkSheet } from 'xlsx';
import { type Cell, hasContent, type Row, type Sheet } from '../sheet';
import { cleanText } from './clean-text';

const DAY_MINUTES = 1440;
/** Day counts of the years 1954 to 2173; any other number is no job's date. */
const SERIAL_DAYS = { min: 20_000, max: 100_000 };
const EXCEL_DIGITS = 15;

/** Reads XLSX, XLS and ODS from bytes, and the HTML and XML that pass for XLS from text. Hidden sheets are left out. */
export function readWorkbook(content: Buffer | string): Sheet[] {
  const book = read(content, {
    type: typeof content === 'string' ? 'string' : 'buffer',
    dense: true,
    raw: true,
    nodim: true,
    cellNF: true,
    cellText: false,
    cellHTML: false,
  });
  const epoch = book.Workbook?.WBProps?.date1904 ? '1904-01-01' : '1899-12-30';
  return book.SheetNames.filter((_, index) => !book.Workbook?.Sheets?.[index]?.Hidden).map((name) => ({
    name,
    rows: readRows(book.Sheets[name] ?? {}, epoch),
  }));
}

function readRows(sheet: WorkSheet, epoch: string): Row[] {
  const grid: (CellObject[] | undefined)[] = sheet['!data'] ?? [];
  // A cell merged down over a job's item rows belongs to each of them.
  for (const { s: first, e: last } of sheet['!merges'] ?? []) {
    const cell = grid[first.r]?.[first.c];
    for (const row of grid.slice(first.r + 1, last.r + 1)) if (row && cell) row[first.c] = cell;
  }

  const rows: Row[] = [];
  grid.forEach((row, index) => {
    const cells = Array.from(row ?? [], (cell) => readCell(cell, epoch));
    while (cells.at(-1) === '') cells.pop();
    // Or a large sheet would be in memory twice.
    grid[index] = undefined;
    if (hasContent(cells)) rows.push({ number: index + 1, cells });
  });
  return rows;
}

function readCell(cell: CellObject | undefined, epoch: string): Cell {
  if (!cell) return '';
  // A formula that was saved without its result is as unusable as one that failed.
  if (cell.t === 'e' || (cell.f && cell.v === undefined)) return '#VALUE!';
  if (typeof cell.v !== 'number') return cleanText(String(cell.v ?? ''));
  if (!Number.isFinite(cell.v)) return '#NUM!';

  const format = String(cell.z ?? '');
  const minutes = Math.round(cell.v * DAY_MINUTES);
  const isTime = cell.v >= 0 && cell.v <= 1;
  const isDay = cell.v >= SERIAL_DAYS.min && cell.v <= SERIAL_DAYS.max;
  const date = isDay ? addDays(epoch, Math.floor(cell.v + 1e-8)) : null;
  if (format !== 'General' && SSF.is_date(format)) {
    const time = new Date((minutes % DAY_MINUTES) * 60_000).toISOString().slice(11, 16);
    if (date) return { kind: 'date', date, text: time === '00:00' ? date : `${date} ${time}` };
    if (isTime) return cell.v === 1 ? '24:00' : time;
  }
  return { kind: 'number', value: cell.v, asDate: date, text: numberText(cell.v, format) };
}

/** Every digit of a number, with the zeros and signs of a format such as 00000 or 000-0000. */
function numberText(value: number, format: string): string {
  // A spreadsheet has rounded such a number; as an exponent it is refused wherever digits matter.
  if (Math.abs(value) >= 10 ** EXCEL_DIGITS) return value.toExponential().toUpperCase();
  const pattern = format.replace(/"[^"]*"|\\./g, '');
  if (Number.isInteger(value) && /^[0 ()+-]*00[0 ()+-]*$/.test(pattern)) return SSF.format(format, value);
  return String(Number(value.toPrecision(EXCEL_DIGITS)));
}
