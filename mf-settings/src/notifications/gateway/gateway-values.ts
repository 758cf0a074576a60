import { CREDENTIAL_NAMES } from '@kerbside/domain/notifications/sms-providers';
import type { SmsGateway } from '../../generated/endpoints';

/** The server never sends credentials back, and keeps one that is left blank. */
export const NO_CREDENTIALS = Object.fromEntries(CREDENTIAL_NAMES.map((name) => [name, '']));

export function toValues({ provider, sender, region, dlt_entity, generic }: SmsGateway) {
  return {
    provider: provider ?? ('' as const),
    sender,
    region,
    dlt_entity,
    generic,
    credentials: NO_CREDENTIALS,
  };
}

export type GatewayValues = ReturnType<typeof toValues>;
