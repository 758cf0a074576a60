import { MAX_RANGE } from '../text/house-numbers';
import { FLAT_WORDS, NUMBER_WORDS, ORDINAL_ENDINGS, UNIT_WORDS } from '../text/vocabulary';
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
  // "c/o" and "z.H." start with no suffix.
  const isJoined = third && (/^[-/'’]$/.test(third.gap) || (third.gap === '.' && third.text.length <= 2));
  const startsSomethingElse = second.gap !== '' && isJoined;
  const isSuffix = LONG_SUFFIXES.includes(second.text) || (second.text.length === 1 && !startsSomethingElse);
  return isSuffix ? taking(2, digits + second.text) : taking(1, digits);
}

function numberAfter(query: Query, { start, end }: Span): TypedNumber | null {
  const textAt = (position: number) => query.words[position]?.text ?? '';
  const label = end + (textAt(end) === 'haus' ? 1 : 0);
  const at = label + (NUMBER_WORDS.has(textAt(label)) ? 1 : 0);
  // In "Via della Scala 12" and "Landstrasse Haus 12", what looks like a unit's number is the house's.
  const isNoUnit = label > end || (end - start > 1 && UNIT_WORDS.has(textAt(end - 1)));
  const freed = isNoUnit ? [at, ...(query.words[at + 1]?.gap === '' ? [at + 1] : [])] : [];
  const notes = new Set([...query.notes].filter((position) => !freed.includes(position)));
  const number = readNumber({ ...query, notes }, at);
  return number && { ...number, start: end };
}

function numberBefore(query: Query, { start }: Span): TypedNumber | null {
  const pair = start >= 2 ? readNumber(query, start - 2, start) : null;
  const last = start >= 1 ? readNumber(query, start - 1, start) : null;
  // In "3/12 High Street" the 3 is a flat, and in "3-120 High Street" too, unless a house has that very number.
  if (pair?.end !== start || (last && query.words[start - 1]?.gap === '/')) return last;
  const isWide = last && last.value - pair.value > MAX_RANGE;
  return isWide ? { ...pair, keys: [...pair.keys.slice(0, 1), ...last.keys], value: last.value } : pair;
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
  const isLabelled = (number: Span) =>
    NUMBER_WORDS.has(words[number.start - 1]?.text ?? '') &&
    opensPart({ ...number, start: number.start - 1 });
  if (before && opensPart(before)) return before;
  if (before && !after && isLabelled(before)) return before;
  // "Landstrasse, 2 OG" has a floor; "Calle Mayor, 12 piso 3" has both.
  const isFloor = (number: Span) =>
    !closesPart(number) && FLAT_WORDS.has(words[number.end]?.text ?? '') && !query.notes.has(number.end + 1);
  if (after && isFloor(after)) return null;
  // "Calle Mayor, 12" has a number; "Landstrasse, 8001 Zürich" has none.
  return after && (after.value < 1000 || Number.isNaN(after.value) || closesPart(after)) ? after : null;
}
