import type { AddressSuggestion } from '@kerbside/domain/addresses/suggestion';
import type { AddressIndex } from '../index/address-index';
import { formatAddress } from '../text/countries';
import { numberKey } from '../text/house-numbers';
import { townKey } from '../text/place-keys';
import { type Candidate, findCandidates } from './find-candidates';
import { estimatePosition, findHouses } from './find-house';
import { type AddressQuery, longest, type Query, readQuery } from './read-query';
import { isKnown } from './weigh-place';

const MAX_SUGGESTIONS = 6;
/** Readings further behind the best than this are noise. */
const MAX_SCORE_GAP = 2.5;
/** Below this, a town that the text names or begins is likelier than any street. */
const WEAK_RANK = -1.5;

/** A mapped number counts for a little, and a town or postcode that is half typed for nearly as much as a whole one. */
function rank({ words }: Query, { street, number, score, place, isFarFetched }: Candidate): number {
  const last = words.at(-1)?.text ?? '';
  const isSpare =
    place.unexplained.includes(words.length - 1) || (last.length < 4 && number?.end !== words.length);
  const isBegun =
    isSpare &&
    [...street.townKeys, ...street.postcodes].some((key) => key.startsWith(townKey([last]) || last));
  return (
    score +
    (isBegun && words.length > 1 ? 2 : 0) +
    (findHouses(street, number).length > 0 ? 1 : 0) +
    Math.min(street.houses.length, 50) / 500 -
    (isFarFetched ? 0.2 : 0)
  );
}

function toSuggestions({ words }: Query, { street, number }: Candidate): AddressSuggestion[] {
  const parts = { street: street.names[0] ?? null, town: street.town, country: street.country };
  const [typed = ''] = number?.keys ?? [];
  const exact = findHouses(street, number);
  const longer =
    number?.end === words.length
      ? street.houses.filter((house) => numberKey(house.number).startsWith(typed))
      : [];
  const houses = [...exact, ...longer].map(({ lat, lng, ...house }): AddressSuggestion => {
    return { ...formatAddress({ ...parts, ...house }), lat, lng, precision: 'house' };
  });
  if (exact.length > 0) return houses;
  const postcode = street.postcodes.length <= 3 ? (street.postcodes[0] ?? null) : null;
  const written = formatAddress({ ...parts, number: typed || null, postcode });
  return [{ ...written, ...estimatePosition(street, number), precision: 'street' }, ...houses];
}

function suggestTowns(indexes: AddressIndex[], query: Query): AddressSuggestion[] {
  const whole = query.towns.find(({ start, end }) => start === 0 && end === query.words.length);
  const begun =
    whole && indexes.flatMap((index) => index.areas(index.townKeys.startingWith(whole.key).slice(0, 50)));
  const areas = [...longest(query.towns.filter(isKnown)).flatMap((town) => town.areas), ...(begun ?? [])];
  return areas.map(({ name, lat, lng }) => ({
    ...formatAddress({ street: null, number: null, postcode: null, town: name, country: null }),
    lat,
    lng,
    precision: 'town',
  }));
}

/** Addresses that complete a text or resemble it, likeliest first. Unlike a match, these may be guesses. */
export function suggestAddresses(indexes: AddressIndex[], address: AddressQuery): AddressSuggestion[] {
  const query = readQuery(indexes, address);
  const ranked = findCandidates(indexes, query, 'unfinished')
    .filter(({ isCoincidence }) => !isCoincidence)
    .map((candidate) => ({ candidate, rank: rank(query, candidate) }))
    .sort((a, b) => b.rank - a.rank);
  const lists = ranked
    .filter((entry) => (ranked[0]?.rank ?? 0) - entry.rank <= MAX_SCORE_GAP)
    .slice(0, MAX_SUGGESTIONS * 2)
    .map(({ candidate }) => toSuggestions(query, candidate));
  // Each street's best comes before any street's second.
  const streets = [...lists.flatMap((list) => list.slice(0, 1)), ...lists.flatMap((list) => list.slice(1))];
  const towns = suggestTowns(indexes, query);
  const all = (ranked[0]?.rank ?? 0) < WEAK_RANK ? [...towns, ...streets] : [...streets, ...towns];
  return all
    .filter(({ label }, position) => all.findIndex((other) => other.label === label) === position)
    .slice(0, MAX_SUGGESTIONS);
}
