import { MIN_SUGGESTION_QUERY } from '@kerbside/domain/addresses/suggestion';
import { distanceMeters } from '@kerbside/domain/positions/distance';
import type { AddressIndex } from '../index/address-index';
import type { Street } from '../index/index-format';
import { numberKey } from '../text/house-numbers';
import {
  keysBeforeCutType,
  readStreetName,
  type StreetName,
  signatureOf,
  surnameKey,
} from '../text/street-name';
import { ARTICLES, COMPANY_WORDS, QUALIFIERS, STREET_TYPES } from '../text/vocabulary';
import { isNumber, overlaps, toTexts } from '../text/words';
import { compareNames, compareUnfinished, type NameFit, typosAllowed } from './compare-names';
import { findNumber, type TypedNumber } from './find-number';
import type { Mention, Phrase, Query } from './read-query';
import { type PlaceFit, postcodeKeysOf, weighPlace } from './weigh-place';

/** A country has thousands of High Streets. Beyond this many, only those near a named place are read. */
const MAX_STREETS_PER_PHRASE = 60;
const AREA_MARGIN_METERS = 5000;
const MAX_TYPO_PHRASE_WORDS = 6;
const MAX_TYPO_PHRASES = 30;
const MAX_TYPO_TOWNS = 6;

/** `exact` allows abbreviations; `misspelt` typos too; `unfinished` also takes the last word for the start of one. */
export type Leniency = 'exact' | 'misspelt' | 'unfinished';

/** One reading of the text: these words are that street, and this is the number. */
export interface Candidate {
  index: AddressIndex;
  street: Street;
  signature: string;
  number: TypedNumber | null;
  place: PlaceFit;
  score: number;
  isNameSure: boolean;
  followsStrayWord: boolean;
  /** True when the name fits too loosely for anything but a suggestion. */
  isFarFetched: boolean;
  /** True when the words are those of a town, a country or a note, and only resemble this street. */
  isCoincidence: boolean;
}

const namesCache = new WeakMap<Street, StreetName[]>();

function namesOf(street: Street): StreetName[] {
  const names = namesCache.get(street) ?? street.names.map((name) => readStreetName(toTexts(name)));
  namesCache.set(street, names);
  return names;
}

function couldBeStreet({ words }: Query, { start, texts }: Phrase): boolean {
  const startsInsideNumber = words[start]?.gap === '' && start > 0 && (texts[0]?.length ?? 0) <= 2;
  return !startsInsideNumber && texts.some((text) => !isNumber(text) && !ARTICLES.has(text));
}

function nearNamedPlaces(index: AddressIndex, ids: number[], query: Query, phrase: Phrase): number[] {
  if (ids.length <= MAX_STREETS_PER_PHRASE) return ids;
  const towns = query.towns.filter((town) => !overlaps(town, phrase));
  const named = [...towns, ...query.postcodes].flatMap(({ areas }) => areas);
  const misspelt = ({ key }: Mention) =>
    index.areas(index.townKeys.resembling(key, Math.min(1, typosAllowed(key.length))));
  const areas = named.length > 0 ? named : towns.slice(-MAX_TYPO_TOWNS).flatMap(misspelt);
  if (areas.length === 0) return ids.slice(0, MAX_STREETS_PER_PHRASE);
  return ids.filter((id) =>
    areas.some((area) => distanceMeters(area, index.centreOf(id)) < area.reachMeters + AREA_MARGIN_METERS),
  );
}

/** Whether the words next to a phrase suggest a longer name than the street's: "Alte" before "Landstrasse". */
function isPartOfLongerName({ words }: Query, phrase: Phrase, fit: NameFit, unexplained: number[]): boolean {
  const [before, first, after] = [words[phrase.start - 1], words[phrase.start], words[phrase.end]];
  const tellsApart = (text: string) => text.length > 1 && (QUALIFIERS.has(text) || STREET_TYPES.has(text));
  if (after && after.part === first?.part && tellsApart(after.text) && unexplained.includes(phrase.end))
    return true;
  if (!before || before.part !== first?.part || isNumber(before.text)) return false;
  if (tellsApart(before.text) || first.gap === '-') return true;
  return (
    fit.cost > 0.5 && !fit.hasTypo && (unexplained.includes(phrase.start - 1) || ARTICLES.has(before.text))
  );
}

function toCandidate(
  query: Query,
  index: AddressIndex,
  street: Street,
  phrase: Phrase,
  fit: NameFit,
): Candidate {
  const isPostcode = (key: string) =>
    postcodeKeysOf(street).includes(key) && !street.houses.some((house) => numberKey(house.number) === key);
  const number = findNumber(query, phrase, isPostcode);
  const place = weighPlace(query, street, phrase, number);
  const isOnlyAPlace = [...query.towns.filter(({ areas }) => areas.length > 0), ...query.countries].some(
    ({ start, end }) => start <= phrase.start && end >= phrase.end,
  );
  const isOnlyNotes = phrase.texts.every((_, offset) => query.notes.has(phrase.start + offset));
  const isNumberElsewhere = !number && query.words.some(({ text }) => isNumber(text) && text.length < 4);
  const isCutShort = isPartOfLongerName(query, phrase, fit, place.unexplained);
  const [name] = namesOf(street);
  return {
    index,
    street,
    signature: name ? signatureOf(name) : '',
    number,
    place,
    // Among equal readings the shorter phrase wins, which leaves the "c" of "12 c High St" to the number.
    score: place.score + (number ? 2 : 0) - fit.cost - place.unexplained.length - phrase.texts.length / 1000,
    isNameSure: fit.isSure && !isCutShort,
    followsStrayWord:
      place.unexplained.includes(phrase.start - 1) &&
      query.words[phrase.start - 1]?.part === query.words[phrase.start]?.part,
    isCoincidence:
      (fit.cost > 0 && (isOnlyNotes || (isOnlyAPlace && !place.isConfirmed))) || (isOnlyAPlace && !number),
    isFarFetched:
      fit.cost > 2.4 ||
      (fit.cost > 0.5 && (isNumberElsewhere || isCutShort)) ||
      (!fit.isSure && !place.isConfirmed),
  };
}

/** Searching for typos is the slow part, so it is spared phrases that are plainly something else. */
function couldBeMisspelt({ notes }: Query, { start, texts }: Phrase): boolean {
  const isOther = (text: string, offset: number) =>
    isNumber(text) || (texts.length > 1 && (notes.has(start + offset) || COMPANY_WORDS.has(text)));
  return texts.length <= MAX_TYPO_PHRASE_WORDS && !texts.some(isOther);
}

function fitStreet(typed: StreetName, street: Street, isUnfinished: boolean): NameFit | undefined {
  return namesOf(street)
    .flatMap((name) => [compareNames(typed, name), isUnfinished ? compareUnfinished(typed, name) : null])
    .filter((fit) => fit !== null)
    .sort((a, b) => a.cost - b.cost)[0];
}

/** The best reading for each street that some of the words may name, best first. */
export function findCandidates(indexes: AddressIndex[], query: Query, leniency: Leniency): Candidate[] {
  const best = new Map<string, Candidate>();
  let typoPhrasesLeft = leniency === 'exact' ? 0 : MAX_TYPO_PHRASES;
  for (const phrase of query.phrases.filter((found) => couldBeStreet(query, found))) {
    const typed = readStreetName(phrase.texts);
    const keys = [...new Set([typed.literal, typed.core])];
    const allowsTypos = couldBeMisspelt(query, phrase) && typoPhrasesLeft-- > 0;
    const isUnfinished =
      leniency === 'unfinished' && allowsTypos && typed.literal.length >= MIN_SUGGESTION_QUERY;

    const fits = indexes.flatMap((index, region) => {
      const table = index.streetKeys;
      const lookups = [
        [...keys, surnameKey(typed) ?? ''].flatMap((key) => table.exact(key)),
        // The key may be a letter short of the name's, whose length sets the allowance.
        allowsTypos ? keys.flatMap((key) => table.resembling(key, typosAllowed(key.length + 1))) : [],
        allowsTypos ? keysBeforeCutType(typed).flatMap((key) => table.exact(key)) : [],
        isUnfinished ? keys.flatMap((key) => table.startingWith(key)) : [],
      ];
      const ids = new Set(lookups.flatMap((found) => nearNamedPlaces(index, found, query, phrase)));
      return [...ids].flatMap((id) => {
        const street = index.street(id);
        const fit = fitStreet(typed, street, isUnfinished);
        return fit ? { key: `${region} ${id}`, index, street, fit } : [];
      });
    });

    // The true name of a street in another town is no typo for one in this town.
    const isRealName = fits.some(({ fit }) => fit.cost < 0.2);
    for (const { key, index, street, fit } of fits) {
      const isSure = fit.isSure && !(fit.hasTypo && isRealName);
      const candidate = toCandidate(query, index, street, phrase, { ...fit, isSure });
      if (candidate.score > (best.get(key)?.score ?? Number.NEGATIVE_INFINITY)) best.set(key, candidate);
    }
  }
  return [...best.values()].sort((a, b) => b.score - a.score);
}
