import { GEOCODER_PROBLEMS, OUTSIDE_GEOCODERS } from '@kerbside/domain/addresses/placing';
import { z } from 'zod';
import type { Actor } from '../../../platform/actor';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { invalidField } from '../../../platform/errors';
import { defineRoute } from '../../../platform/http/route';
import { message } from '../../../platform/messages';
import type { Services } from '../../../platform/services';
import { readSettings, saveSettings } from '../../../platform/settings/settings';
import { userCaller } from '../../credentials/user-caller';
import { listRegions } from '../../region/installed-regions';
import { retryUnplaced } from '../retry-unplaced';
import { geocoderUrl, geocodingSettings, tokenPurpose } from './geocoder-settings';

const choices = z.object({
  geocoder: z.enum(['none', ...OUTSIDE_GEOCODERS]),
  use_for_suggestions: z.boolean(),
});
const inputSchema = choices.extend({ mapbox_token: z.string().trim().min(1).max(500).nullable() }).partial();
const viewSchema = choices
  .extend({
    has_mapbox_token: z.boolean(),
    photon_host: z.string().nullable().describe('Null when this installation or organisation cannot use it'),
    mapbox_host: z.string().nullable(),
    problem: z.enum(GEOCODER_PROBLEMS).nullable(),
    regions: z.array(z.object({ name: z.string(), addresses: z.number() })),
  })
  .meta({ id: 'GeocodingSettings' });

interface Context {
  tx: TenantTransaction;
  caller: Actor;
  services: Services;
}

async function viewSettings({ tx, caller, services: { config } }: Context) {
  const { mapbox_token, ...chosen } = await readSettings(tx, geocodingSettings);
  const state = await tx.db.selectFrom('geocoding_states').select('problem').executeTakeFirst();
  const hostOf = (url: string | null) => (url && !caller.organisation.isDemo ? new URL(url).host : null);
  return {
    data: {
      ...chosen,
      has_mapbox_token: mapbox_token !== null,
      photon_host: hostOf(config.photonUrl),
      mapbox_host: hostOf(config.mapboxUrl),
      problem: state?.problem ?? null,
      regions: (await listRegions(config.dataDir)).map(({ name, addresses }) => ({ name, addresses })),
    },
  };
}

async function changeSettings(
  { tx, caller, services }: Context,
  input: z.infer<typeof inputSchema>,
): Promise<void> {
  const { geocoder, mapbox_token: token } = input;
  if (geocoder && geocoder !== 'none') {
    if (caller.organisation.isDemo) throw invalidField('geocoder', 'invalid', message('geocoding.demo'));
    if (!geocoderUrl(services.config, geocoder))
      throw invalidField(
        'geocoder',
        'invalid',
        message('geocoding.unavailable', { setting: `${geocoder.toUpperCase()}_URL` }),
      );
  }
  const sealed = token && { mapbox_token: services.sealer.seal(tokenPurpose(tx.organisationId), token) };
  const after = await saveSettings(tx, caller, geocodingSettings, { ...input, ...sealed });
  if (after.geocoder === 'mapbox' && !after.mapbox_token)
    throw invalidField('mapbox_token', 'invalid', message('geocoding.needsToken'));
  if (geocoder === undefined && token === undefined) return;
  await tx.db.updateTable('geocoding_states').set({ problem: null }).execute();
  await retryUnplaced(tx);
}

const common = {
  url: '/settings/geocoding',
  tag: 'Settings',
  internal: true,
  caller: userCaller,
  permission: 'settings.manage',
  feature: null,
  reply: z.object({ data: viewSchema }),
} as const;

export const geocodingSettingsRoutes = [
  defineRoute({
    ...common,
    method: 'GET',
    operationId: 'getGeocodingSettings',
    summary: 'Read which outside geocoder is used',
    handle: viewSettings,
  }),

  defineRoute({
    ...common,
    method: 'PUT',
    operationId: 'updateGeocodingSettings',
    summary: 'Choose the outside geocoder, and look again for open jobs that have no house',
    body: z.object({ data: inputSchema }),
    async handle(context) {
      await changeSettings(context, context.body.data);
      return viewSettings(context);
    },
  }),
];
