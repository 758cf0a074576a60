import { type Cell, cellText } from '../sheet';
import { type CellReader, refuseCell } from './cell-reader';

/** 7.00123E+12, but not the order number 1E5. */
const ROUNDED = /^\d(?:[.,]\d+e\+?|e\+)\d{1,3}$/i;
const NEEDLESS_FRACTION = /^(\d+)\.0$/;

/** Reads identifiers and phone numbers, in which every digit matters. */
export function digitsReader(column: Cell[]): CellReader {
  // Scripts write 9490 as 9490.0. Beside a 9490.1, the ending means something.
  const hasFractions = column.some((cell) => /^\d+\.(?!0$)\d+$/.test(cellText(cell)));
  return (cell) => {
    if (typeof cell !== 'string' && cell.kind === 'date') return refuseCell('turnedIntoDate', cell);
    const text = cellText(cell);
    if (ROUNDED.test(text)) return refuseCell('lostDigits', cell);
    return hasFractions ? text : text.replace(NEEDLESS_FRACTION, '$1');
  };
}
