import { distanceMeters } from '@kerbside/domain/positions/distance';
import type { Street } from '../index/index-format';
import { editDistance } from '../text/edit-distance';
import { postcodeKey, townKeys } from '../text/place-keys';
import { ARTICLES, COMPANY_WORDS } from '../text/vocabulary';
import { isNumber, overlaps, type Span, toTexts } from '../text/words';
import { longest, type Mention, type Query } from './read-query';

const CONFIRMED = 3;
const NEIGHBOURING_METERS = 2000;
const MIN_LENGTH_FOR_TYPO = 4;

export interface PlaceFit {
  score: number;
  /** `elsewhere`: the text names a place that this street is not in. */
  verdict: 'sure' | 'unsure' | 'elsewhere';
  /** Whether the text names the street's town or postcode. */
  isConfirmed: boolean;
  hasTown: boolean;
  /** The positions of words that nothing accounts for. */
  unexplained: number[];
}

export const isKnown = ({ areas }: Mention): boolean => areas.length > 0;

export const postcodeKeysOf = (street: Street): string[] =>
  street.postcodes.map((postcode) => postcodeKey(toTexts(postcode)));

export function unexplainedWords({ words, notes }: Query, explained: Span[]): number[] {
  return [...words.entries()]
    .filter(([position, { text }]) => {
      const isTelling = isNumber(text) ? text.length >= 4 && text.length <= 6 : text.length >= 3;
      const isCovered = explained.some(({ start, end }) => position >= start && position < end);
      return isTelling && !isCovered && !notes.has(position) && !ARTICLES.has(text);
    })
    .map(([position]) => position);
}

function weighTown(query: Query, street: Street, name: Span, isFree: (span: Span) => boolean) {
  const free = query.towns.filter(isFree);
  const known = longest(free.filter(isKnown)).filter(({ start }) => !query.notes.has(start));
  const isCountry = (span: Span) =>
    query.countries.some(({ start, end }) => start === span.start && end === span.end);
  // "Andorra" or "Luxembourg" after another town is the country.
  const named = known.some((town) => !isCountry(town)) ? known.filter((town) => !isCountry(town)) : known;
  const isOpen = (span: Mention) => named.includes(span) || !known.some((town) => overlaps(town, span));
  const isMisspelt = (town: Mention) =>
    !isKnown(town) &&
    town.key.length >= MIN_LENGTH_FOR_TYPO - 1 &&
    !query.notes.has(town.start) &&
    street.townKeys.some((key) => key.length >= MIN_LENGTH_FOR_TYPO && editDistance(town.key, key, 1) <= 1);
  const exact = longest(free.filter((town) => isOpen(town) && street.townKeys.includes(town.key)));
  const own = exact.length > 0 ? exact : longest(free.filter((town) => isOpen(town) && isMisspelt(town)));

  // A town's name before the street may be a company's, and one after the town a province's.
  const following = named.filter(({ start }) => start >= name.end);
  const [main] = following.length > 0 || own.length > 0 ? following : named;
  const isLater = (town: Span) => main !== undefined && town.start >= name.end && town.start > main.start;
  const isOverruled =
    main && !own.includes(main) && own.every((town) => isLater(town) || town.end <= name.start);
  const other = isOverruled && !isCountry(main) ? main : undefined;
  const isUsual = own.some(({ key }) => townKeys(street.town ?? '').includes(key));
  return { own, other, isUsual, named };
}

/** Whether the rest of the text, beside a street's name and number, agrees with where that street is. */
export function weighPlace(query: Query, street: Street, name: Span, number: Span | null): PlaceFit {
  const isFree = (span: Span) => !overlaps(span, name) && !(number && overlaps(span, number));
  const town = weighTown(query, street, name, isFree);
  const keys = postcodeKeysOf(street);
  const free = query.postcodes.filter(isFree);
  const postcodes = free.filter(({ key }) => keys.includes(key));
  // The first half of a British or Dutch postcode.
  const districts = free.filter(({ key }) => keys.some((own) => /\D/.test(own) && own.startsWith(key)));
  const otherPostcodes = free.filter((postcode) => isKnown(postcode) && !keys.includes(postcode.key));
  const countries = longest(query.countries).filter((span) => span.start >= name.end && isFree(span));

  const explained = [
    name,
    ...town.own,
    ...town.named,
    ...postcodes,
    ...districts,
    ...otherPostcodes,
    ...countries,
  ];
  const unexplained = unexplainedWords(query, number ? [number, ...explained] : explained);
  const isNear = ({ areas }: Mention) =>
    areas.some((area) => distanceMeters(area, street) < NEIGHBOURING_METERS);
  const hasTown = town.own.length > 0 && (!town.other || isNear(town.other));
  const hasPostcode = postcodes.length > 0;
  const score =
    (hasTown ? CONFIRMED + (town.isUsual ? 0.3 : 0) - (town.other ? 1 : 0) : 0) +
    (hasPostcode ? CONFIRMED : Math.min(districts.length, 1));

  function judge(): PlaceFit['verdict'] {
    const country =
      countries.findLast((span) => !town.own.some((own) => overlaps(own, span)))?.code ?? query.country;
    if (hasTown && hasPostcode) return 'sure';
    if (country && street.country && country !== street.country) return 'elsewhere';
    const textsOf = (positions: number[]) => positions.map((position) => query.words[position]?.text ?? '');
    const after = textsOf(unexplained.filter((position) => position >= name.end));
    if (hasPostcode) return town.other && !isNear(town.other) ? 'unsure' : 'sure';
    if (hasTown) {
      const isAlike = (code: string) =>
        keys.some((key) => key.slice(0, 2) === code.slice(0, 2) || editDistance(key, code, 1) <= 1);
      const hasStrangeCode = keys.length > 0 && after.some((text) => isNumber(text) && !isAlike(text));
      const hasFarCode = otherPostcodes.some((other) => !isNear(other) && !isAlike(other.key));
      return hasStrangeCode || hasFarCode ? 'unsure' : 'sure';
    }
    const others = town.other ? [town.other] : otherPostcodes;
    if (others.length > 0) return others.some(isNear) ? 'unsure' : 'elsewhere';
    // What follows a street is most likely a town that the map lacks.
    if (after.length > 0) return 'elsewhere';
    const isCompany = query.words.slice(0, name.start).some(({ text }) => COMPANY_WORDS.has(text));
    return (unexplained.length > 0 && !isCompany) || (country && !street.country) ? 'unsure' : 'sure';
  }
  return { score, verdict: judge(), isConfirmed: hasTown || hasPostcode, hasTown, unexplained };
}
