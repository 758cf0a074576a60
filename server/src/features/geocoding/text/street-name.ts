import { ARTICLES, JOINED_TYPES, ORDINAL_ENDINGS, QUALIFIERS, STREET_TYPES, TITLES } from './vocabulary';
import { isNumber, toKey } from './words';

/** A street's name, taken apart so that two ways to write it can be compared. */
export interface StreetName {
  /** The key of every word as it stands. */
  literal: string;
  /** The words that make it this street: no type and no article, with abbreviations made alike. */
  words: string[];
  /** The key of `words`. */
  core: string;
  type: string | null;
  articles: string;
}

export function splitJoinedType(text: string): string[] {
  if (STREET_TYPES.has(text)) return [text];
  const type = JOINED_TYPES.find((ending) => text.endsWith(ending) && text.length >= ending.length + 2);
  // "Köln" is no lane.
  if (!type || (type === 'ln' && text.length < 6)) return [text];
  return [text.slice(0, -type.length), type];
}

/** The type leads in "Rue du Pont" and trails in "Bridge Street North". In "St Anne" there is none. */
function findType(texts: string[]): number {
  const [first = ''] = texts;
  const last = texts.findLastIndex((text) => !QUALIFIERS.has(text));
  const trailing = texts[last] ?? '';
  if (last > 0 && trailing.length > 1 && STREET_TYPES.has(trailing)) return last;
  return texts.length > 1 && STREET_TYPES.has(first) && !TITLES.has(first) ? 0 : -1;
}

export function readStreetName(written: string[]): StreetName {
  const texts = written
    .filter(
      (text, index) =>
        !(ORDINAL_ENDINGS.has(text) && isNumber(written[index - 1]) && index < written.length - 1),
    )
    .flatMap(splitJoinedType);
  const typeAt = findType(texts);
  const rest = texts.filter((_, index) => index !== typeAt);
  const named = rest.filter((text) => !ARTICLES.has(text));
  const words = (named.length > 0 ? named : rest).map(
    (text) => TITLES.get(text) ?? QUALIFIERS.get(text) ?? text,
  );
  return {
    literal: toKey(written),
    words,
    core: toKey(words),
    type: STREET_TYPES.get(texts[typeAt] ?? '') ?? null,
    articles: rest.filter((text) => ARTICLES.has(text)).join(' '),
  };
}

/** Equal for spellings of one name. Without a type the article counts: "Im Feld" is not "Am Feld". */
export const signatureOf = ({ core, type, articles }: StreetName): string => `${core} ${type ?? articles}`;

/** What is left of "Landst" or "Schulga" without what may be the start of a type. */
export function keysBeforeCutType({ literal, type }: StreetName): string[] {
  const lengths = type ? [] : [2, 3, 4, 5];
  return lengths
    .filter((length) => JOINED_TYPES.some((whole) => whole.startsWith(literal.slice(-length))))
    .map((length) => literal.slice(0, -length));
}

const MIN_SURNAME_LENGTH = 4;

/** The last of several words, by which "J. Rheinberger Str." finds "Josef Rheinberger Strasse". */
export function surnameKey({ words }: StreetName): string | null {
  const key = toKey(words.slice(-1));
  return words.length > 1 && key.length >= MIN_SURNAME_LENGTH ? key : null;
}
