import type { Target } from '../headers';
import type { Cell } from '../sheet';
import { type CellReader, refuseCell } from './cell-reader';

type DecimalMark = '.' | ',';

const GRAMMARS = {
  '.': /^[+-]?(\d*|[1-9]\d{0,2}([, ']\d{3})+|[1-9]\d?(,\d{2})+,\d{3})(\.\d*)?(e[+-]?\d+)?$/i,
  ',': /^[+-]?(\d*|[1-9]\d{0,2}([. ']\d{3})+)(,\d*)?(e[+-]?\d+)?$/i,
};
const CURRENCY = /^(?:\p{Sc}|CHF|EUR|GBP|USD) ?| ?(?:\p{Sc}|CHF|EUR|GBP|USD)$|[.,]-$/gu;
const UNITS: Record<string, RegExp> = { weight: / ?kgs?$/i, service_time: / ?min(s|utes)?$/i };

/** The decimal marks that these cells can only have been written with. */
export function decimalMarks(column: Cell[], target: Target): Set<DecimalMark> {
  const marks = new Set<DecimalMark>();
  for (const cell of new Set(column)) {
    if (typeof cell !== 'string') continue;
    const { point, comma } = read(cell, target);
    if (point && !comma) marks.add('.');
    if (comma && !point) marks.add(',');
  }
  return marks;
}

/** Reads 1.234,5 and 1,234.5 alike. For 1,234 it asks the column, then the file, and refuses to guess. */
export function numberReader(
  column: Cell[],
  target: Target,
  file: { marks: Set<DecimalMark>; separator?: string },
): CellReader {
  const own = decimalMarks(column, target);
  const marks = own.size > 0 ? own : file.marks;
  const { type } = target.field;

  return (cell) => {
    if (typeof cell !== 'string') {
      return cell.kind === 'number' ? String(cell.value) : refuseCell('turnedIntoDate', cell);
    }
    const { point, comma } = read(cell, target);
    // What is no number at all goes on, to be refused in the field's own words.
    if (!point || !comma || point === comma) return point ?? comma ?? cell;

    const written = cell.includes(',') ? ',' : '.';
    const [fraction, thousands] = written === ',' ? [comma, point] : [point, comma];
    if (type === 'latitude' || type === 'longitude') return fraction;
    if (type === 'integer' && !fraction.endsWith('.000')) return thousands;
    if (marks.size === 1) return marks.has(written) ? fraction : thousands;
    // Spreadsheets separate with semicolons where the comma is the decimal mark.
    const usual = file.separator === ';' ? ',' : '.';
    if (marks.size === 0 && written === usual) return fraction;
    return refuseCell('ambiguousNumber', cell, { fraction, thousands });
  };
}

function read(cell: string, { name, field }: Target): { point?: string; comma?: string } {
  const unit = field.type === 'money' ? CURRENCY : UNITS[name];
  const plain = cell.slice(0, 80).normalize('NFKC').replaceAll('’', "'").replace('−', '-');
  const text = unit ? plain.replace(unit, '') : plain;
  if (!/\d/.test(text) || cell.length > 80) return {};
  return {
    point: GRAMMARS['.'].test(text) ? text.replace(/[, ']/g, '') : undefined,
    comma: GRAMMARS[','].test(text) ? text.replace(/[. ']/g, '').replace(',', '.') : undefined,
  };
}
