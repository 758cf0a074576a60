import { distanceMeters } from '@kerbside/domain/positions/distance';
import type { Area } from '../index/index-format';
import { isNumber, overlaps } from '../text/words';
import type { Match } from './match';
import { longest, type Mention, type Query } from './read-query';
import { isKnown, unexplainedWords } from './weigh-place';

const MARGIN_METERS = 3000;

const touch = (a: Area, b: Area) =>
  distanceMeters(a, b) < Math.max(a.reachMeters, b.reachMeters) + MARGIN_METERS;

/** For an address whose street is unknown: the middle of its postcode or town, if those are beyond doubt. */
export function matchArea(query: Query): Match {
  const { words } = query;
  const countries = longest(query.countries);
  const towns = longest(query.towns.filter(isKnown));
  const postcodes = longest(query.postcodes.filter(isKnown));
  const unexplained = unexplainedWords(query, [...towns, ...postcodes, ...countries]);
  // Followed by more words, it is part of a street's name or a note, and the real town is one that the map lacks.
  const isLast = ({ end }: Mention) => unexplained.every((position) => position < end);
  const isAlone = ({ start }: Mention) =>
    !unexplained.includes(start - 1) ||
    (words[start - 1]?.part !== words[start]?.part && !isNumber(words[start - 1]?.text));
  const town = towns.find(
    (found) =>
      isLast(found) &&
      isAlone(found) &&
      !countries.some((span) => overlaps(span, found) && span.end >= found.end),
  );
  // Three digits alone are more likely a house number.
  const postcode = postcodes.findLast(
    (found) => isLast(found) && (found.key.length > 3 || found.end - found.start > 1),
  );

  const country = countries.findLast((span) => !town || span.start >= town.end)?.code ?? query.country;
  const inCountry = (mention?: Mention) =>
    mention?.areas.filter((area) => !country || !area.country || area.country === country) ?? [];
  const [townAreas, postcodeAreas] = [inCountry(town), inCountry(postcode)];
  const agreeing = postcodeAreas.filter((area) => !town || townAreas.some((other) => touch(area, other)));
  if (agreeing.length === 0 && postcodeAreas.length > 0 && townAreas.length > 0)
    return { status: 'ambiguous' };

  const areas = (agreeing.length > 0 ? agreeing : townAreas).toSorted(
    (a, b) => b.reachMeters - a.reachMeters,
  );
  const [area] = areas;
  if (!area) return { status: 'not_found' };
  if (!areas.every((other) => touch(area, other))) return { status: 'ambiguous' };
  return {
    status: 'placed',
    lat: area.lat,
    lng: area.lng,
    precision: agreeing.length > 0 ? 'postcode' : 'town',
  };
}
