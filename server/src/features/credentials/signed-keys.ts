import { parse as packId, stringify as unpackId } from 'uuid';
import type { Signer } from '../../platform/signer';

type Purpose = 'limited-tracking' | 'contactless' | 'return' | 'connection';

const ID_BYTES = 16;
/** Two ids, as base64url. The signature follows with no dot, at which a mail's link may end. */
const GRANT_LENGTH = 43;

/** A credential for one row, which can be worked out again and so is never stored. */
export function makeKey(signer: Signer, purpose: Purpose, organisationId: string, id: string): string {
  const grant = Buffer.concat([packId(organisationId), packId(id)]).toString('base64url');
  return grant + signer.sign(purpose, grant);
}

export function openKey(signer: Signer, purpose: Purpose, key: string) {
  const grant = key.slice(0, GRANT_LENGTH);
  if (!signer.verify(purpose, grant, key.slice(GRANT_LENGTH))) return null;
  const bytes = Buffer.from(grant, 'base64url');
  return { organisationId: unpackId(bytes), id: unpackId(bytes, ID_BYTES) };
}
