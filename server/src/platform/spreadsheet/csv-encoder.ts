import { formatDate } from '@kerbside/domain/dates/calendar-date';
import Big from 'big.js';
import { cellKind, isBlank, type SheetEncoder, type SheetLayout, textOf, wallClockIn } from './sheet-layout';
import { markForCsv } from './text-mark';

/** Without it, Excel reads UTF-8 in the computer's own code page. */
const BYTE_ORDER_MARK = '\uFEFF';
const NEEDS_QUOTES = /[",;\t\r\n]|^ | $/;

function textCell(value: unknown): string {
  const text = markForCsv(textOf(value));
  return NEEDS_QUOTES.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

const line = (cells: string[]) => `${cells.join(',')}\r\n`;

export function csvEncoder({ columns, dateFormat, timeZone }: SheetLayout): SheetEncoder {
  const wallClock = wallClockIn(timeZone);
  const writers = {
    text: textCell,
    number: (value: unknown) => new Big(String(value)).toFixed(),
    date: (value: unknown) => formatDate(String(value), dateFormat),
    instant(value: unknown) {
      const local = wallClock(value).toISOString();
      return `${formatDate(local.slice(0, 10), dateFormat)} ${local.slice(11, 19)}`;
    },
  };
  const cells = columns.map((column) => writers[cellKind(column)]);
  // 03/04/2027 is two different days, so its header says which.
  const headers = columns.map(({ header, type }) =>
    type === 'date' && !dateFormat.startsWith('Y') ? `${header} (${dateFormat})` : header,
  );

  return {
    encode: (rows) =>
      rows.map((row) => line(cells.map((write, at) => (isBlank(row[at]) ? '' : write(row[at]))))).join(''),
    async *assemble(encoded) {
      yield Buffer.from(BYTE_ORDER_MARK + line(headers.map(textCell)));
      yield* encoded;
    },
  };
}
