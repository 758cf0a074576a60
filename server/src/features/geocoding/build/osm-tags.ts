import type { OsmTags } from '../../region/read-osm';
import type { Boundary } from './boundaries';
import type { PointTexts } from './columns';

const OTHER_NAME = /^(alt_name|official_name|short_name|int_name|old_name|name:(en|de|nl|fr|es|ca|it|pt))$/;
const NOT_A_STREET = new Set(['motorway', 'motorway_link', 'proposed', 'platform', 'bus_stop', 'raceway']);
const ADMIN_LEVELS = new Set([2, 4, 5, 6, 7, 8, 9, 10]);

/** How far from its centre a settlement of each kind lends its name. */
export const SETTLEMENT_REACH_METERS: Partial<Record<string, number>> = {
  city: 10_000,
  town: 5000,
  village: 2500,
  suburb: 2000,
  quarter: 1000,
  hamlet: 800,
  neighbourhood: 600,
};

/** The usual name first. */
export function namesOf(tags: OsmTags): string[] {
  if (!tags.name) return [];
  const others = Object.keys(tags).flatMap((key) =>
    OTHER_NAME.test(key) ? (tags[key]?.split(';') ?? []) : [],
  );
  return [...new Set([tags.name, ...tags.name.split(/ [-/] |;/), ...others])];
}

export const postcodeOf = (tags: OsmTags): string =>
  (tags['addr:postcode'] ?? tags.postal_code ?? '').replace(/.*[;,].*/, '').trim();

/** `relatedStreet` is the name that an `associatedStreet` relation gives its houses. */
export function addressOf(tags: OsmTags, relatedStreet?: string): PointTexts | null {
  const street = tags['addr:street'] ?? relatedStreet ?? tags['addr:place'];
  if (!street) return null;
  const country = tags['addr:country']?.toUpperCase() ?? '';
  return {
    street,
    number: tags['addr:housenumber'] ?? '',
    town: tags['addr:city'] ?? '',
    postcode: postcodeOf(tags),
    country: /^[A-Z]{2}$/.test(country) ? country : '',
  };
}

export function isStreet({ name, highway, place }: OsmTags): boolean {
  return Boolean(name) && (highway ? !NOT_A_STREET.has(highway) : place === 'square');
}

export function boundaryOf(tags: OsmTags): Boundary | null {
  const postcode = postcodeOf(tags);
  if (tags.boundary === 'postal_code')
    return postcode ? { level: null, names: [], postcode, country: '' } : null;
  const level = Number(tags.admin_level);
  if (tags.boundary !== 'administrative' || !ADMIN_LEVELS.has(level) || !tags.name) return null;
  const country = tags['ISO3166-1'] ?? tags['ISO3166-1:alpha2'] ?? tags['ISO3166-2']?.slice(0, 2) ?? '';
  return { level, names: namesOf(tags), postcode, country };
}
