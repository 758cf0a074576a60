import { PRECISIONS } from '@kerbside/domain/addresses/placing';
import { distanceMeters, type LatLng } from '@kerbside/domain/positions/distance';
import { compareNames } from '../match/compare-names';
import { findNumber } from '../match/find-number';
import type { Match } from '../match/match';
import { type AddressQuery, longest, type Query, readQuery } from '../match/read-query';
import { numbersWithin } from '../text/house-numbers';
import { postcodeKey, townKeys } from '../text/place-keys';
import { readStreetName } from '../text/street-name';
import { overlaps, toTexts } from '../text/words';
import type { OutsidePlace } from './geocoder';

const SAME_PLACE_METERS = 3000;

export function isOnEarth({ lat, lng }: LatLng): boolean {
  return Math.abs(lat) <= 90 && Math.abs(lng) <= 180 && (lat !== 0 || lng !== 0);
}

/** What the text bears out of a result. */
function weigh(query: Query, place: OutsidePlace) {
  const name = readStreetName(toTexts(place.street ?? ''));
  const [street] = query.phrases
    .flatMap((phrase) => {
      const fit = place.street ? compareNames(readStreetName(phrase.texts), name) : null;
      return fit?.isSure ? { ...phrase, ...fit } : [];
    })
    .sort((a, b) => a.cost - b.cost);
  const code = postcodeKey(toTexts(place.postcode ?? ''));
  const typed = street ? findNumber(query, street, (key) => key === code) : null;
  const hasNumber = numbersWithin(place.number ?? '').some((key) => typed?.keys.includes(key));
  const towns = place.towns.flatMap(townKeys);
  const hasTown = query.towns.some((town) => towns.includes(town.key) && !(street && overlaps(town, street)));
  const hasPostcode = query.postcodes.some(
    (found) => found.key === code && !(typed && overlaps(found, typed)),
  );

  const hasStreet = street !== undefined || place.isVouchedFor;
  const isHouse = place.precision === 'house' && (hasNumber || place.isVouchedFor);
  const roughly = place.precision === 'house' ? 'street' : place.precision;
  return {
    place,
    precision: isHouse ? 'house' : roughly,
    fits: roughly !== 'street' || hasStreet,
    evidence: Number(hasTown) + Number(hasPostcode),
  } as const;
}

/**
 * A geocoder offers its nearest guess to anything. A result is taken only as far as the text bears it out, which
 * always takes its town or its postcode.
 */
export function judgePlaces(address: AddressQuery, places: OutsidePlace[]): Match {
  const query = readQuery([], address);
  const named = longest(query.countries).find(({ end }) => end === query.words.length)?.code;
  const fitting = places
    .filter((place) => isOnEarth(place))
    .map((place) => weigh(query, place))
    .filter(({ place: { country }, evidence }) => {
      const wanted = query.country ?? named;
      return !wanted || !country || country === wanted || evidence === 2;
    })
    .filter(({ fits }) => fits)
    .sort((a, b) => b.evidence - a.evidence);
  const [best, ...others] = fitting
    .filter(({ evidence }) => evidence > 0)
    .sort((a, b) => PRECISIONS.indexOf(a.precision) - PRECISIONS.indexOf(b.precision));
  if (!best)
    return { status: fitting.filter(({ place }) => place.street).length > 1 ? 'ambiguous' : 'not_found' };

  const hasTwin = others.some(
    ({ place, precision, evidence }) =>
      precision === best.precision &&
      evidence === best.evidence &&
      distanceMeters(place, best.place) > SAME_PLACE_METERS,
  );
  const { lat, lng } = best.place;
  return hasTwin ? { status: 'ambiguous' } : { status: 'placed', precision: best.precision, lat, lng };
}
