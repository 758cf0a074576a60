import type { DateFormat } from '@kerbside/domain/dates/calendar-date';
import { type FieldType, isNumeric } from '@kerbside/domain/fields/field';
import { joinList } from '@kerbside/domain/fields/list-text';
import { message } from '../messages';

export interface SheetColumn {
  header: string;
  /** Text when absent. */
  type?: FieldType;
  /** Offered in a workbook's dropdown, to whoever fills the column in. */
  suggestions?: string[];
}

export interface SheetLayout {
  /** The tab's name in a workbook. */
  name: string;
  columns: SheetColumn[];
  dateFormat: DateFormat;
  /** Instants are written as this zone's clocks showed them. */
  timeZone: string;
}

/** A value for each column, as the API carries it. Null and undefined are blank. */
export type SheetRow = unknown[];

/** A format in two halves, so that long work can keep its encoded rows and assemble the file at the end. */
export interface SheetEncoder {
  /** `rowsBefore` counts the rows already encoded, without the header. */
  encode(rows: SheetRow[], rowsBefore: number): string;
  assemble(encoded: AsyncIterable<Buffer>): AsyncIterable<Buffer>;
}

export function cellKind({ type = 'text' }: SheetColumn): 'number' | 'date' | 'instant' | 'text' {
  if (isNumeric({ type })) return 'number';
  return type === 'date' || type === 'instant' ? type : 'text';
}

export function isBlank(value: unknown): boolean {
  return value === null || value === undefined || value === '';
}

export function textOf(value: unknown): string {
  if (typeof value === 'boolean') return message(value ? 'spreadsheet.yes' : 'spreadsheet.no');
  return Array.isArray(value) ? joinList(value) : String(value);
}

const QUARTER_HOUR_MILLISECONDS = 900_000;

/** Turns an instant into a `Date` whose UTC fields are the zone's wall clock. */
export function wallClockIn(timeZone: string): (instant: unknown) => Date {
  const formatter = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
  // Asking is slow, and clocks change only on a quarter of an hour.
  const offsets = new Map<number, number>();
  return (instant) => {
    const time = (instant instanceof Date ? instant : new Date(String(instant))).getTime();
    const quarter = Math.floor(time / QUARTER_HOUR_MILLISECONDS);
    let offset = offsets.get(quarter);
    if (offset === undefined) {
      const [, sign, hours = 0, minutes = 0] = /GMT(\D)(\d+):(\d+)/.exec(formatter.format(time)) ?? [];
      offset = (sign === '+' ? 1 : -1) * (Number(hours) * 60 + Number(minutes)) * 60_000;
      offsets.set(quarter, offset);
    }
    return new Date(time + offset);
  };
}
