import { NUMBER_WORDS, ORDINAL_ENDINGS } from '../text/vocabulary';
import { isNumber, type Span } from '../text/words';
import type { Query } from './read-query';

const LONG_SUFFIXES = ['bis', 'ter', 'quater'];

export interface TypedNumber extends Span {
  /** The keys that it may stand for, likeliest first. */
  keys: string[];
  /** Its leading digits. */
  value: number;
}

/** Reads "12", "12a", "12 bis", "12-14" or "A4" from a position, up to `limit`. */
function readNumber({ words, notes }: Query, start: number, limit = words.length): TypedNumber | null {
  const [first, second, third] = words.slice(start, limit).filter(({ part }) => part === words[start]?.part);
  if (!first || notes.has(start)) return null;
  if (!isNumber(first.text)) {
    const isLettered = first.text.length === 1 && second?.gap === '' && second.text.length <= 2;
    return isLettered ? { start, end: start + 2, keys: [first.text + second.text], value: Number.NaN } : null;
  }
  const value = Number(first.text);
  const taking = (count: number, ...keys: string[]) => ({ start, end: start + count, keys, value });
  const digits = String(value);
  if (!second || notes.has(start + 1)) return taking(1, digits);
  if (second.gap.startsWith('°')) return null;
  if (isNumber(second.text)) {
    if (!/^[-–/+]$/.test(second.gap)) return taking(1, digits);
    // After a house number, "-3" or "/3" may as well be a flat.
    const isRange = Number(second.text) > value && second.gap !== '/';
    return taking(2, `${digits}-${second.text}`, digits, ...(isRange ? [second.text] : []));
  }
  if (second.text.length > 1 && second.gap === '' && ORDINAL_ENDINGS.has(second.text)) return null;
  const startsSomethingElse = second.gap !== '' && third !== undefined && /^[-/'’]$/.test(third.gap);
  const isSuffix = LONG_SUFFIXES.includes(second.text) || (second.text.length === 1 && !startsSomethingElse);
  return isSuffix ? taking(2, digits + second.text) : taking(1, digits);
}

function numberAfter(query: Query, { end }: Span): TypedNumber | null {
  const skip = NUMBER_WORDS.has(query.words[end]?.text ?? '') ? 1 : 0;
  const number = readNumber(query, end + skip);
  return number && { ...number, start: end };
}

function numberBefore(query: Query, { start }: Span): TypedNumber | null {
  const pair = start >= 2 ? readNumber(query, start - 2, start) : null;
  // In "3/12 High Street" the 3 is a flat.
  const isFlat = query.words[start - 1]?.gap === '/' && isNumber(query.words[start - 1]?.text);
  if (pair?.end === start && !isFlat) return pair;
  return start >= 1 ? readNumber(query, start - 1, start) : null;
}

/** The house number beside a street's name. `isPostcode` rules out "9490" in "Landstrasse 9490 Vaduz". */
export function findNumber(
  query: Query,
  street: Span,
  isPostcode: (key: string) => boolean,
): TypedNumber | null {
  const { words } = query;
  const part = words[street.start]?.part;
  const usable = (number: TypedNumber | null) =>
    number && !isPostcode(String(number.value)) ? number : null;
  const before = usable(numberBefore(query, street));
  const after = usable(numberAfter(query, street));
  const isWithStreet = (number: Span | null) => number !== null && words[number.start]?.part === part;
  const opensPart = (number: Span) => words[number.start - 1]?.part !== words[number.start]?.part;
  const closesPart = (number: Span) => words[number.end]?.part !== words[number.start]?.part;

  if (before && isWithStreet(before) && (opensPart(before) || !isWithStreet(after))) return before;
  if (isWithStreet(after)) return after;
  if (before && opensPart(before)) return before;
  // "Calle Mayor, 12" has a number; "Landstrasse, 8001 Zürich" has none.
  return after && (after.value < 1000 || Number.isNaN(after.value) || closesPart(after)) ? after : null;
}
