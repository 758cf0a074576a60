import type { DecimalMark } from '@kerbside/domain/imports/import-mapping';
import type { WeightUnit } from '@kerbside/domain/organisation/units';
import type { Target } from '../headers';
import { type Cell, cellText } from '../sheet';
import { type CellReader, type Note, refuseCell } from './cell-reader';

export interface NumberSettings {
  /** Settles a number such as 1,234 where its column does not. */
  decimalMark?: DecimalMark;
  weightUnit?: WeightUnit;
}

const GRAMMARS = {
  '.': /^[+-]?(\d*|[1-9]\d{0,2}([, ']\d{3})+|[1-9]\d?(,\d{2})+,\d{3})(\.\d*)?(e[+-]?\d+)?$/i,
  ',': /^[+-]?(\d*|[1-9]\d{0,2}([. ']\d{3})+)(,\d*)?(e[+-]?\d+)?$/i,
};
const PLAIN = /^\d+(\.\d\d?)?$/;
const SIGN = '(?:[A-Z]{0,2}\\p{Sc}|[A-Z]{3}|RM|Rp\\.?|Rs\\.?|S?Fr\\.|kr\\.?|zł|Kč|Ft)';
const CURRENCY = new RegExp(`^${SIGN} ?| ?${SIGN}$|[.,]-+(?= ?${SIGN}?$)`, 'gu');
const WEIGHTS: Record<WeightUnit, RegExp> = { kg: / ?kgs?\.?$/i, lb: / ?lbs?\.?$/i };
const UNITS: Record<string, RegExp> = {
  service_time: / ?min(s|utes)?\.?$/i,
  cubic_meter: / ?(m3|cbm)$/i,
  'items.quantity': / ?(x|pcs?|ea)\.?$/i,
};

/** The decimal marks that these cells can only have been written with. */
export function decimalMarks(column: Cell[], target: Target, settings: NumberSettings): Set<DecimalMark> {
  const marks = new Set<DecimalMark>();
  for (const cell of column) {
    if (typeof cell !== 'string' && cell.kind !== 'literal') continue;
    const { point, comma } = read(cellText(cell), target, settings);
    if (point && !comma) marks.add('.');
    if (comma && !point) marks.add(',');
  }
  return marks;
}

/** Reads 1.234,5 and 1,234.5 alike. For 1,234 it asks the column, then the file, and refuses to guess. */
export function numberReader(
  column: Cell[],
  target: Target,
  file: NumberSettings & { marks: Set<DecimalMark>; separator?: string },
  note: Note,
): CellReader {
  const own = decimalMarks(column, target, file);
  const chosen = file.decimalMark && new Set([file.decimalMark]);
  const marks = own.size === 1 ? own : (chosen ?? (own.size > 0 ? own : file.marks));
  const { type } = target.field;

  return (cell) => {
    if (typeof cell !== 'string' && cell.kind !== 'literal') {
      return cell.kind === 'number' ? String(cell.value) : refuseCell('turnedIntoDate', cell);
    }
    const text = cellText(cell);
    const { point, comma } = read(text, target, file);
    // What is no number at all goes on, to be refused in the field's own words.
    if (!point || !comma || point === comma) return point ?? comma ?? text;

    const written = text.includes(',') ? ',' : '.';
    const [fraction, thousands] = written === ',' ? [comma, point] : [point, comma];
    if (type === 'latitude' || type === 'longitude') return fraction;
    if (type === 'integer' && !fraction.endsWith('.000')) return thousands;
    if (marks.size === 1) return marks.has(written) ? fraction : thousands;
    // Spreadsheets separate with semicolons where the comma is the decimal mark.
    const usual = file.separator === ';' ? ',' : '.';
    if (marks.size > 0 || written !== usual)
      return refuseCell('ambiguousNumber', cell, { fraction, thousands });
    if (file.separator !== ',') note('assumedFraction', { value: text, thousands });
    return fraction;
  };
}

function read(cell: string, { name, field }: Target, { weightUnit = 'kg' }: NumberSettings) {
  if (PLAIN.test(cell)) return { point: cell, comma: cell.includes('.') ? undefined : cell };
  const unit =
    field.type === 'money' ? CURRENCY : name.endsWith('weight') ? WEIGHTS[weightUnit] : UNITS[name];
  const plain = cell.slice(0, 80).normalize('NFKC').replaceAll('’', "'").replace('−', '-');
  const text = unit ? plain.replace(unit, '') : plain;
  if (!/\d/.test(text) || cell.length > 80) return {};
  return {
    point: GRAMMARS['.'].test(text) ? text.replace(/[, ']/g, '') : undefined,
    comma: GRAMMARS[','].test(text) ? text.replace(/[. ']/g, '').replace(',', '.') : undefined,
  };
}
