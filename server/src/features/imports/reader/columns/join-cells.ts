import type { Target } from '../headers';
import { type Cell, cellText } from '../sheet';

const HOUSE_NUMBER = /^\d{1,5} ?(\p{L}|bis|ter)?([-/]\w{1,4})?$/iu;

/** One cell from those of several columns that fill the same field. */
export function joinCells({ name, field }: Target, all: Cell[]): Cell {
  const cells = all.filter(
    (cell, at) => cell && all.findIndex((other) => cellText(other) === cellText(cell)) === at,
  );
  if (cells.length < 2) return cells[0] ?? '';

  const texts = cells.map(cellText);
  if (!name.includes('address')) {
    return texts.join(field.type === 'text' ? ' ' : field.type === 'long_text' ? '\n' : ';');
  }
  return texts.reduce((address, text, at) => {
    const isNumbered = HOUSE_NUMBER.test(text) || (at === 1 && HOUSE_NUMBER.test(address));
    return address + (isNumbered ? ' ' : ', ') + text;
  });
}
