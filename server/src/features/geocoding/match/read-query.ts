import type { AddressIndex } from '../index/address-index';
import type { Area } from '../index/index-format';
import { countryOfKey } from '../text/countries';
import { postcodeKey, townKey } from '../text/place-keys';
import {
  ARTICLES,
  FLAT_WORDS,
  NOTE_WORDS,
  NUMBER_WORDS,
  ORDINAL_ENDINGS,
  ORDINAL_WORDS,
  UNIT_WORDS,
} from '../text/vocabulary';
import { isNumber, overlaps, type Span, toWords, type Word } from '../text/words';

const MAX_WORDS = 60;
const MAX_SPAN_WORDS = 9;

export interface AddressQuery {
  text: string;
  /** ISO 3166-1 alpha-2, when it is given apart from the text. */
  country?: string | null;
}

export interface Phrase extends Span {
  texts: string[];
}

/** Words that may name a town or a postcode, and the areas of that name. */
export interface Mention extends Span {
  key: string;
  areas: Area[];
}

/** A typed address, with every reading of its words that does not depend on which of them are the street. */
export interface Query {
  words: Word[];
  /** Every run of words within one part. */
  phrases: Phrase[];
  /** The positions of notes such as "2nd floor". */
  notes: Set<number>;
  towns: Mention[];
  postcodes: Mention[];
  countries: (Span & { code: string })[];
  country: string | null;
}

/** "2.", "2nd" or "2º" at this position ends at the position returned. */
function ordinalEnd(words: Word[], position: number): number | null {
  const next = words[position + 1];
  if (!next || !isNumber(words[position]?.text)) return null;
  if (/^[.°]/.test(next.gap)) return position + 1;
  return next.gap === '' && ORDINAL_ENDINGS.has(next.text) ? position + 2 : null;
}

export function findNotes(words: Word[], unitWords = UNIT_WORDS, noteWords = NOTE_WORDS): Set<number> {
  const notes = new Set<number>();
  for (const [position, { text, part }] of words.entries()) {
    if (noteWords.has(text)) notes.add(position);
    if (!unitWords.has(text)) continue;
    notes.add(position);
    const ordinal = [position - 1, position - 2].find(
      (start) => words[start]?.part === part && ordinalEnd(words, start) === position,
    );
    const before = words[position - 1];
    // "Flat No. 3", though "Haus Nr. 3" is the house.
    const isLabelled = FLAT_WORDS.has(text) && NUMBER_WORDS.has(words[position + 1]?.text ?? '');
    const own = position + (isLabelled && isNumber(words[position + 2]?.text) ? 2 : 1);
    const next = words[own];
    // In "Oberfeld 36. Whg 2, Triesen" the full stop makes no ordinal.
    const isNumbered = next?.part === part && /^\d{1,2}$/.test(next.text) && words[own + 1]?.part !== part;
    if (ordinal !== undefined && !isNumbered) notes.add(ordinal).add(position - 1);
    else if (before?.part === part && ORDINAL_WORDS.has(before.text)) notes.add(position - 1);
    else if (next?.part === part && (isNumber(next.text) || next.text.length === 1)) {
      notes.add(position + 1).add(own);
      if (words[own + 1]?.gap === '') notes.add(own + 1);
    }
  }
  return notes;
}

function listPhrases(words: Word[]): Phrase[] {
  return words.flatMap(({ part }, start) => {
    const run = words.slice(start, start + MAX_SPAN_WORDS).filter((word) => word.part === part);
    const texts = run.map(({ text }) => text);
    return texts.map((_, last) => ({ start, end: start + last + 1, texts: texts.slice(0, last + 1) }));
  });
}

export function readQuery(
  indexes: AddressIndex[],
  { text, country = null }: AddressQuery,
  keepsE = false,
): Query {
  const words = toWords(text, keepsE).slice(0, MAX_WORDS);
  const phrases = listPhrases(words);
  const notes = findNotes(words);
  const mention = ({ start, end }: Span, key: string, table: 'townKeys' | 'postcodeKeys'): Mention => ({
    start,
    end,
    key,
    areas: indexes.flatMap((index) => index.areas(index[table].exact(key))),
  });

  const towns = phrases
    .filter(({ texts }) => !texts.some(isNumber) && !ARTICLES.has(texts.at(-1) ?? ''))
    .map((phrase) => mention(phrase, townKey(phrase.texts), 'townKeys'))
    .filter(({ key }) => key.length > 1);
  const postcodes = phrases
    .filter(({ start, texts }) => !notes.has(start) && texts.some(isNumber))
    .filter(({ texts }) => texts.every((word) => isNumber(word) || word.length <= 3))
    .map((phrase) => mention(phrase, postcodeKey(phrase.texts), 'postcodeKeys'))
    .filter(({ key }) => key.length >= 3);
  const countries = towns.flatMap(({ start, end, key }) => {
    const code = countryOfKey(key);
    const next = words[end];
    const endsItsPart = next?.part !== words[start]?.part || isNumber(next?.text);
    return code && endsItsPart ? { start, end, code } : [];
  });
  return { words, phrases, notes, towns, postcodes, countries, country };
}

/** Those that no longer one overlaps: "Sant Julià de Lòria" rather than "Sant Julià". */
export function longest<Found extends Span>(spans: Found[]): Found[] {
  return spans.filter(
    (span) =>
      !spans.some((other) => overlaps(span, other) && other.end - other.start > span.end - span.start),
  );
}
