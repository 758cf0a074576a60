import type { Precision } from '@kerbside/domain/addresses/placing';
import { z } from 'zod';
import { askService, type Geocoder, type OutsidePlace } from '../../features/geocoding/outside/geocoder';
import type { Outbound } from '../../platform/outbound/outbound';

const LIMITS = { words: 20, characters: 256, results: 6 };
/** Keeps one process under the 1,000 requests a minute that a token is allowed. */
const PAUSE_MS = 70;
const HOUSE_ACCURACIES = ['rooftop', 'parcel', 'point'];
const PRECISION_OF_TYPE: Partial<Record<string, Precision>> = {
  address: 'street',
  street: 'street',
  postcode: 'postcode',
  place: 'town',
  locality: 'town',
};

const named = z.object({ name: z.string() }).optional();
const featureSchema = z.object({
  geometry: z.object({ coordinates: z.tuple([z.number(), z.number()], z.number()) }),
  properties: z.object({
    feature_type: z.string(),
    name: z.string().optional(),
    coordinates: z.object({ accuracy: z.string().optional() }).optional(),
    match_code: z.object({ confidence: z.string() }).optional(),
    context: z
      .object({
        address: z
          .object({ address_number: z.string().optional(), street_name: z.string().optional() })
          .optional(),
        street: named,
        postcode: named,
        place: named,
        locality: named,
        country: z.object({ country_code: z.string().optional() }).optional(),
      })
      .default({}),
  }),
});

function toPlaces({ geometry, properties }: z.infer<typeof featureSchema>): OutsidePlace[] {
  const [lng, lat] = geometry.coordinates;
  const { feature_type: type, name, coordinates, match_code } = properties;
  const context = { ...(name && { [type]: { name } }), ...properties.context };
  const precision = PRECISION_OF_TYPE[type];
  if (!precision) return [];
  return [
    {
      lat,
      lng,
      precision:
        type === 'address' && HOUSE_ACCURACIES.includes(coordinates?.accuracy ?? '') ? 'house' : precision,
      street: context.address?.street_name ?? context.street?.name ?? null,
      number: context.address?.address_number ?? null,
      postcode: context.postcode?.name ?? null,
      towns: [context.place, context.locality].flatMap((town) => town?.name ?? []),
      country: context.country?.country_code?.toUpperCase() ?? null,
      isVouchedFor: match_code?.confidence === 'exact' || match_code?.confidence === 'high',
    },
  ];
}

/** Mapbox refuses a longer text, and one with a semicolon. What is cut is the front, where company names stand. */
function fitLimits(text: string): string {
  const words = text.replaceAll(';', ',').match(/[\p{L}\p{M}\d]+[^\p{L}\p{M}\d]*/gu) ?? [];
  return words.slice(-LIMITS.words).join('').slice(-LIMITS.characters).trim();
}

export function createMapbox(outbound: Outbound, baseUrl: string, accessToken: string): Geocoder {
  return {
    pauseMs: PAUSE_MS,
    async search({ text, country }, { isUnfinished } = { isUnfinished: false }) {
      const url = new URL(`${baseUrl}/search/geocode/v6/forward`);
      url.search = String(
        new URLSearchParams({
          q: fitLimits(text),
          ...(country && { country: country.toLowerCase() }),
          limit: String(LIMITS.results),
          autocomplete: String(isUnfinished),
          // Its terms allow a result to be stored only when it was asked for like this.
          permanent: 'true',
          access_token: accessToken,
        }),
      );
      const reply = await askService(outbound, url, z.object({ features: z.array(featureSchema) }));
      return reply?.features.flatMap(toPlaces) ?? [];
    },
  };
}
