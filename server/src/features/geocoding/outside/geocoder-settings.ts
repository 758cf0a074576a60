import { OUTSIDE_GEOCODERS, type OutsideGeocoder } from '@kerbside/domain/addresses/placing';
import { z } from 'zod';
import type { Config } from '../../../config';
import { createMapbox } from '../../../integrations/mapbox/mapbox';
import { createPhoton } from '../../../integrations/photon/photon';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import type { Services } from '../../../platform/services';
import { defineSettings, readSettings } from '../../../platform/settings/settings';
import { readOrganisation } from '../../credentials/read-actor';
import type { Geocoder } from './geocoder';

const schema = z.object({
  geocoder: z.enum(['none', ...OUTSIDE_GEOCODERS]),
  use_for_suggestions: z.boolean(),
  /** Sealed. */
  mapbox_token: z.string().nullable(),
});

export const geocodingSettings = defineSettings<z.infer<typeof schema>>({
  name: 'geocoding',
  schema,
  defaults: { geocoder: 'none', use_for_suggestions: false, mapbox_token: null },
  secrets: ['mapbox_token'],
});

export const tokenPurpose = (organisationId: string): string => `mapbox token ${organisationId}`;

/** The operator sets these, so no user can point the server at an address of their choosing. */
export const geocoderUrl = (config: Config, name: OutsideGeocoder): string | null =>
  name === 'photon' ? config.photonUrl : config.mapboxUrl;

export interface ChosenGeocoder extends Geocoder {
  name: OutsideGeocoder;
  isForSuggestions: boolean;
}

/** The outside geocoder that the organisation has turned on, if it may use one. */
export async function readGeocoder(
  tx: TenantTransaction,
  { config, outbound, sealer }: Services,
): Promise<ChosenGeocoder | null> {
  const { geocoder: name, use_for_suggestions, mapbox_token } = await readSettings(tx, geocodingSettings);
  if (name === 'none') return null;
  const url = geocoderUrl(config, name);
  if (!url || (await readOrganisation(tx))?.isDemo !== false) return null;
  const chosen = { name, isForSuggestions: use_for_suggestions };
  if (name === 'photon') return { ...chosen, ...createPhoton(outbound, url) };
  return { ...chosen, ...createMapbox(outbound, url, openToken(sealer, tx.organisationId, mapbox_token)) };
}

/** A token sealed under a key that is gone is no token: Mapbox refuses it, and the settings say so. */
function openToken(sealer: Services['sealer'], organisationId: string, sealed: string | null): string {
  try {
    return sealer.open(tokenPurpose(organisationId), sealed ?? '');
  } catch {
    return '';
  }
}
