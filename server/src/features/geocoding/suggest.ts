import type { AddressSuggestion } from '@kerbside/domain/addresses/suggestion';
import type { Services } from '../../platform/services';
import { listRegions } from '../region/installed-regions';
import { suggestInRegions } from './index/address-search';
import { GeocoderError, type OutsidePlace } from './outside/geocoder';
import { readGeocoder } from './outside/geocoder-settings';
import { isOnEarth } from './outside/judge-places';
import { formatAddress } from './text/countries';

function toSuggestion(place: OutsidePlace): AddressSuggestion {
  const { lat, lng, precision } = place;
  return { ...formatAddress({ ...place, town: place.towns[0] ?? null }), lat, lng, precision };
}

/** From the regions; and only when they have no street to offer, from an outside geocoder that is on for this. */
export async function suggest(
  services: Services,
  organisationId: string,
  text: string,
): Promise<AddressSuggestion[]> {
  const own = await suggestInRegions(await listRegions(services.config.dataDir), { text });
  if (own.some(({ street_address }) => street_address)) return own;
  const geocoder = await services.inTenant(organisationId, (tx) => readGeocoder(tx, services));
  if (!geocoder?.isForSuggestions) return own;
  try {
    const outside = (await geocoder.search({ text }, { isUnfinished: true }))
      .filter(isOnEarth)
      .map(toSuggestion);
    return outside.length > 0 ? [...new Map(outside.map((found) => [found.label, found])).values()] : own;
  } catch (error) {
    if (error instanceof GeocoderError) return own;
    throw error;
  }
}
