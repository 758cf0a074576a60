import { distanceMeters } from '@kerbside/domain/positions/distance';
import type { AddressIndex } from '../index/address-index';
import type { House } from '../index/index-format';
import { postcodeKey } from '../text/place-keys';
import { toTexts } from '../text/words';
import { type Candidate, findCandidates } from './find-candidates';
import { estimatePosition, findHouses } from './find-house';
import type { Match } from './match';
import { matchArea } from './match-area';
import { type AddressQuery, type Query, readQuery } from './read-query';

/** Readings whose scores are this close are all worth believing. */
const CLOSE_SCORE = 0.5;
const CLEAR_LEAD = 0.25;
const SAME_SPOT_METERS = 300;
const SAME_STREET_METERS = 3000;
/** Two mapped houses of one number, further apart than this, cannot both be right. */
const SAME_HOUSE_METERS = 50;

const isSameRoad = (a: Candidate, b: Candidate) => a.index === b.index && a.street.road === b.street.road;

function isSameTown({ street: a }: Candidate, { street: b }: Candidate): boolean {
  return a.town === b.town || (a.municipality !== null && a.municipality === b.municipality);
}

/** Whether `other` is a different street that the text fits as well as it does the chosen one. */
function isRival(chosen: Candidate, other: Candidate): boolean {
  const meters = distanceMeters(chosen.street, other.street);
  // A street's bare end often pokes into the next town.
  const isBareEnd = other.street.houses.length === 0 && !other.place.isConfirmed;
  const isAsWellNamed = chosen.place.isConfirmed && (chosen.place.hasTown || !other.place.hasTown);
  if (isSameRoad(chosen, other) && (isBareEnd || isAsWellNamed || isSameTown(chosen, other))) return false;

  if (!isSameTown(chosen, other)) return true;
  if (chosen.score - other.score > CLEAR_LEAD) return false;
  return meters > (chosen.signature === other.signature ? SAME_STREET_METERS : SAME_SPOT_METERS);
}

function preferNamedPostcode(houses: House[], query: Query): House[] {
  const named = houses.filter(({ postcode }) =>
    query.postcodes.some(({ key }) => key === postcodeKey(toTexts(postcode ?? ''))),
  );
  return named.length > 0 ? named : houses;
}

function choose(query: Query, all: Candidate[]): Match | null {
  const plausible = all.filter(({ isFarFetched, isCoincidence }) => !isFarFetched && !isCoincidence);
  // A street just outside the named town will do, unless its name is found in other towns too.
  const isRuledOut = (candidate: Candidate) =>
    candidate.place.verdict === 'elsewhere' ||
    (!candidate.place.isConfirmed &&
      plausible.some(
        (other) =>
          other.place.verdict === 'elsewhere' &&
          other.signature === candidate.signature &&
          !isSameTown(candidate, other),
      ));
  const candidates = plausible.filter((candidate) => !isRuledOut(candidate));
  const [best] = candidates;
  if (!best) return null;
  const contenders = candidates.filter(({ score }) => best.score - score <= CLOSE_SCORE);
  // A street is stored in stretches, and the house may stand on one that the text fits less well.
  const stretches = candidates.filter((other) => isSameRoad(best, other) && other.place.isConfirmed);
  const numbered = [...new Set([...contenders, ...stretches])]
    .map((candidate) => ({ candidate, houses: findHouses(candidate.street, candidate.number) }))
    .filter(({ houses }) => houses.length > 0);

  const fullest = contenders.reduce((a, b) =>
    isSameRoad(a, b) && b.street.houses.length > a.street.houses.length ? b : a,
  );
  const chosen = numbered[0]?.candidate ?? fullest;
  const rivals = contenders.filter((other) => other !== chosen && isRival(chosen, other));
  const isFar = (rival: Candidate) =>
    numbered.length !== 1 && distanceMeters(chosen.street, rival.street) > SAME_STREET_METERS;
  if (rivals.some((rival) => !isSameTown(chosen, rival) || isFar(rival))) return { status: 'ambiguous' };

  const equals = numbered.filter(({ candidate }) => chosen.score - candidate.score <= CLEAR_LEAD);
  const [house, ...twins] = preferNamedPostcode(
    equals.flatMap(({ houses }) => houses),
    query,
  );
  if (!house)
    return { status: 'placed', precision: 'street', ...estimatePosition(chosen.street, chosen.number) };
  const isSure =
    chosen.isNameSure &&
    chosen.place.verdict === 'sure' &&
    rivals.length === 0 &&
    twins.every((twin) => distanceMeters(house, twin) < SAME_HOUSE_METERS);
  return { status: 'placed', precision: isSure ? 'house' : 'street', lat: house.lat, lng: house.lng };
}

/** Places a typed address. It claims a house only when name, number and town all fit and nothing else does. */
export function matchAddress(indexes: AddressIndex[], address: AddressQuery): Match {
  const query = readQuery(indexes, address);
  const candidates = findCandidates(indexes, query, 'exact');
  const exact = choose(query, candidates);
  // A stray word just before the name may be the misspelt start of a longer one.
  if (exact?.status === 'placed' && exact.precision === 'house' && !candidates[0]?.followsStrayWord)
    return exact;
  const chooseMisspelt = (read: Query) => choose(read, findCandidates(indexes, read, 'misspelt'));
  return (
    chooseMisspelt(query) ??
    (/[aou]e/i.test(address.text) ? chooseMisspelt(readQuery(indexes, address, true)) : null) ??
    matchArea(query)
  );
}
