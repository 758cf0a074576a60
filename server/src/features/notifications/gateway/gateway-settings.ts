import {
  BLANK_GENERIC_REQUEST,
  GENERIC_AUTHS,
  GENERIC_FORMATS,
  SMS_PROVIDER_NAMES,
  SMS_PROVIDERS,
  type SmsProviderName,
} from '@kerbside/domain/notifications/sms-providers';
import { z } from 'zod';
import type { Config } from '../../../config';
import type { SmsAccount } from '../../../integrations/sms/adapter';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import type { Services } from '../../../platform/services';
import { defineSettings, readSettings } from '../../../platform/settings/settings';
import { textSchema } from '../../organisation/text-schemas';

export const gatewayChoicesSchema = z.object({
  provider: z.enum(SMS_PROVIDER_NAMES).nullable(),
  sender: textSchema(40),
  region: textSchema(20),
  dlt_entity: textSchema(40),
  generic: z.object({
    url: textSchema(2000),
    format: z.enum(GENERIC_FORMATS),
    auth: z.enum(GENERIC_AUTHS),
    header: textSchema(200),
    fields: textSchema(2000),
    with_plus: z.boolean(),
    success_text: textSchema(200),
    success_path: textSchema(200),
    id_path: textSchema(200),
  }),
});

const schema = gatewayChoicesSchema.extend({
  /** Sealed JSON. */
  credentials: z.string().nullable(),
  /** Part of what signs the addresses of callbacks. It changes with the provider, which ends the old ones. */
  callback_key: z.string(),
});
export type GatewaySettings = z.infer<typeof schema>;

export const gatewaySettings = defineSettings<GatewaySettings>({
  name: 'sms_gateway',
  schema,
  defaults: {
    provider: null,
    sender: '',
    region: '',
    dlt_entity: '',
    generic: BLANK_GENERIC_REQUEST,
    credentials: null,
    callback_key: '',
  },
  secrets: ['credentials', 'callback_key'],
});

export const credentialsPurpose = (organisationId: string) => `sms credentials ${organisationId}`;

/** Null too when they were sealed under a key that is gone: the settings then ask for them again. */
export function openCredentials(
  { sealer }: Services,
  organisationId: string,
  sealed: string | null,
): SmsAccount['credentials'] | null {
  try {
    return JSON.parse(sealer.open(credentialsPurpose(organisationId), sealed ?? ''));
  } catch {
    return null;
  }
}

/** OFFLINE takes away every address on the internet that nobody typed. */
export const isReachable = ({ offline, smsApiUrl }: Config, provider: SmsProviderName): boolean =>
  Boolean(SMS_PROVIDERS[provider].isGeneric || smsApiUrl || !offline);

/** The organisation's gateway, if it has one that can be used. */
export async function readGateway(tx: TenantTransaction, services: Services) {
  const { provider, sender, region, dlt_entity, generic, callback_key, ...stored } = await readSettings(
    tx,
    gatewaySettings,
  );
  const credentials = provider && openCredentials(services, tx.organisationId, stored.credentials);
  if (!provider || !credentials || !isReachable(services.config, provider)) return null;
  return { provider, credentials, region, dltEntity: dlt_entity, generic, sender, callbackKey: callback_key };
}
