import { API_PREFIX } from '../../../platform/http/route';
import type { Services } from '../../../platform/services';

const PURPOSE = 'sms callback';
/** In place of a message's id, in the address that is set once in the gateway's own console. */
export const ANY_MESSAGE = 'any';

/** Null without PUBLIC_URL: no gateway could reach it, and some refuse a message that names a local address. */
export function callbackUrl(
  { config, signer }: Services,
  organisationId: string,
  key: string,
  ref = ANY_MESSAGE,
): string | null {
  const signature = signer.sign(PURPOSE, `${organisationId} ${key} ${ref}`);
  return config.publicUrl
    ? `${config.publicUrl}${API_PREFIX}/callbacks/sms/${organisationId}/${ref}/${signature}`
    : null;
}

export function isOwnCallback(
  { signer }: Services,
  key: string,
  { t, ref, signature }: Record<'t' | 'ref' | 'signature', string>,
): boolean {
  return signer.verify(PURPOSE, `${t} ${key} ${ref}`, signature);
}
