import { type Cell, cellText } from '../sheet';
import { type CellReader, refuseCell } from './cell-reader';
import { looksLikeDay } from './month-names';

/** 7.00123E+12, but not the order number 1E5. */
const ROUNDED = /^\+?\d(?:[.,]\d+e\+?|e\+)\d{1,3}$/i;
const NEEDLESS_FRACTION = /^(\d+)\.0$/;
const PLAIN_PHONE = /^\+?[\d ]+$/;
const MIN_PHONE_DIGITS = 7;

function readDigits(cell: Cell, keepsFraction: boolean): ReturnType<CellReader> {
  if (typeof cell !== 'string' && cell.kind === 'literal') return cell.text;
  if (typeof cell === 'string' ? looksLikeDay(cell) : cell.kind === 'date') {
    return refuseCell('turnedIntoDate', cell);
  }
  const text = cellText(cell);
  if (ROUNDED.test(text)) return refuseCell('lostDigits', cell);
  return keepsFraction || !text.endsWith('.0') ? text : text.replace(NEEDLESS_FRACTION, '$1');
}

/** Reads identifiers, in which every digit matters. */
export function digitsReader(column: Cell[]): CellReader {
  const texts = column.map(cellText);
  // Scripts write 9490 as 9490.0. Beside a 9490.1, the ending means something.
  const hasFractions = texts.some((text) => /^\d+\.(?!0$)\d+$/.test(text));
  // An exporter that marks digits as text marks 'A1 as well.
  const marksAll = column.every((cell) => typeof cell !== 'string' || cell === '' || /^'[^']+$/.test(cell));
  return (cell) => readDigits(marksAll && typeof cell === 'string' ? cell.slice(1) : cell, hasFractions);
}

/** Takes "Tel. (+44) 7700 900123 / 020 7946 0958" for two numbers, but "030/123456" for one. */
export function readPhones(cell: Cell): ReturnType<CellReader> {
  const text = readDigits(cell, false);
  if (typeof text !== 'string' || PLAIN_PHONE.test(text)) return text;
  const plain = text
    .normalize('NFKC')
    .replace(/\p{Pd}/gu, '-')
    .replace(/\b(tel|phone|mob|mobile)\b[.: ]*/gi, '')
    .replace(/\(\+(\d{1,3})\)/g, '+$1')
    .replace(/\n|\|| or /g, ';');
  const isWhole = (part: string) => part.replace(/\D/g, '').length >= MIN_PHONE_DIGITS;
  return plain.split('/').every(isWhole) ? plain.replaceAll('/', ';') : plain;
}

/** Takes the addresses out of "Name <a@example.com>", links, and lists with spaces or line breaks. */
export function readEmails(cell: Cell): string {
  const text = cellText(cell);
  if (text.length > 2000 || !/[\s<:]/.test(text)) return text;
  const plain = text.replace(/(?<=^|[,;\n])[^,;\n<>@]*<([^<>]+)>/g, '$1').replace(/mailto:/gi, '');
  const words = plain.split(/[\s,;]+/).filter(Boolean);
  return words.every((word) => word.includes('@')) ? words.join(';') : plain;
}
