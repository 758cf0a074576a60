import { parse as packId, stringify as unpackId } from 'uuid';
import { API_PREFIX } from '../../../platform/http/route';
import type { Services } from '../../../platform/services';

const PURPOSE = 'opt out';
const PACKED_ID_LENGTH = 22;

/** It never expires, and the address in it cannot be read. */
export function optOutLink({ sealer, publicUrl }: Services, organisationId: string, address: string): string {
  const packed = Buffer.from(packId(organisationId)).toString('base64url');
  return `${publicUrl}${API_PREFIX}/unsubscribe/${sealer.seal(PURPOSE, packed + address)}`;
}

export function openOptOutToken({ sealer }: Services, token: string) {
  try {
    const text = sealer.open(PURPOSE, token);
    const organisationId = unpackId(Buffer.from(text.slice(0, PACKED_ID_LENGTH), 'base64url'));
    return { organisationId, address: text.slice(PACKED_ID_LENGTH) };
  } catch {
    return null;
  }
}
