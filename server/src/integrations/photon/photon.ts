import type { Precision } from '@kerbside/domain/addresses/placing';
import { z } from 'zod';
import { askService, type Geocoder, type OutsidePlace } from '../../features/geocoding/outside/geocoder';
import type { Outbound } from '../../platform/outbound/outbound';

const MAX_RESULTS = 6;
/** The public server states no limit, and bans heavy use. */
const PUBLIC_SERVER = { host: 'photon.komoot.io', pauseMs: 1000 };

const text = z.string().nullish();
const featureSchema = z.object({
  geometry: z.object({ coordinates: z.tuple([z.number(), z.number()], z.number()) }),
  properties: z.object({
    name: text,
    housenumber: text,
    street: text,
    postcode: text,
    city: text,
    district: text,
    locality: text,
    countrycode: text,
    osm_key: text,
    osm_value: text,
  }),
});
type Feature = z.infer<typeof featureSchema>;

function precisionOf({ housenumber, street, osm_key, osm_value }: Feature['properties']): Precision | null {
  if (housenumber && street) return 'house';
  if (street || osm_key === 'highway') return 'street';
  if (osm_value === 'postcode') return 'postcode';
  return osm_key === 'place' && /^(city|town|village|hamlet|suburb)$/.test(osm_value ?? '') ? 'town' : null;
}

function toPlaces({ geometry, properties }: Feature): OutsidePlace[] {
  const [lng, lat] = geometry.coordinates;
  const { name, street, housenumber, postcode, city, district, locality, countrycode, osm_key } = properties;
  const precision = precisionOf(properties);
  if (!precision) return [];
  return [
    {
      lat,
      lng,
      precision,
      street: (osm_key === 'highway' && !street ? name : street) ?? null,
      number: housenumber ?? null,
      postcode: (precision === 'postcode' ? (postcode ?? name) : postcode) ?? null,
      towns: (precision === 'town' ? [name] : [city, district, locality]).flatMap((town) => town ?? []),
      country: countrycode?.toUpperCase() ?? null,
      isVouchedFor: false,
    },
  ];
}

export function createPhoton(outbound: Outbound, baseUrl: string): Geocoder {
  return {
    pauseMs: new URL(baseUrl).host === PUBLIC_SERVER.host ? PUBLIC_SERVER.pauseMs : 0,
    async search(query) {
      const url = new URL(`${baseUrl}/api`);
      // Older servers refuse `countrycode`, so the caller compares countries instead.
      url.search = String(new URLSearchParams({ q: query.text, limit: String(MAX_RESULTS) }));
      const reply = await askService(outbound, url, z.object({ features: z.array(featureSchema) }));
      return reply?.features.flatMap(toPlaces) ?? [];
    },
  };
}
