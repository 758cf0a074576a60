import type { LatLng } from '@kerbside/domain/positions/distance';
import type { Services } from '../../platform/services';
import { listRegions } from '../region/installed-regions';
import { matchInRegions } from './index/address-search';
import { readKnownPlaces } from './known-places';
import type { Match } from './match/match';
import { GeocoderError } from './outside/geocoder';
import { readGeocoder } from './outside/geocoder-settings';
import { judgePlaces } from './outside/judge-places';
import { addressKey } from './stops';

/** The middle of a town or a postcode would pass for a place, and put every time that starts there wrong. */
function toPlace(match: Match | undefined): LatLng | null {
  const isNear = match?.status === 'placed' && (match.precision === 'house' || match.precision === 'street');
  return isNear ? { lat: match.lat, lng: match.lng } : null;
}

/** Where one address is, at once, by the same chain as a job's. Call it outside a transaction. */
export async function locateAddress(
  services: Services,
  organisationId: string,
  text: string,
): Promise<LatLng | null> {
  const query = { text, country: null };
  const key = addressKey(query);
  const { known, geocoder } = await services.inTenant(organisationId, async (tx) => ({
    known: (await readKnownPlaces(tx, [key])).get(key),
    geocoder: await readGeocoder(tx, services),
  }));
  if (known) return { lat: known.lat, lng: known.lng };

  const [match] = await matchInRegions(await listRegions(services.config.dataDir), [query]);
  const own = toPlace(match);
  if (own || !geocoder || match?.status === 'ambiguous') return own;
  try {
    return toPlace(judgePlaces(query, await geocoder.search(query)));
  } catch (error) {
    if (error instanceof GeocoderError) return null;
    throw error;
  }
}
