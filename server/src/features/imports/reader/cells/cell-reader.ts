import { excerpt, type Message, message } from '../message';
import { type Cell, cellText } from '../sheet';

/** Turns a cell that is not blank into the text that the field's rule expects, or says why it cannot. */
export type CellReader = (cell: Cell) => string | Message;

/** Tells the user of something that a column's reader had to assume. Only the first of a kind is kept. */
export type Note = (name: string, params: Message['params']) => void;

export function refuseCell(name: string, cell: Cell, params?: Message['params']): Message {
  return message(`cell.${name}`, { value: excerpt(cellText(cell)), ...params });
}
