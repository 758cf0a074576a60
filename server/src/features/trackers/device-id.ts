import { createHmac, randomBytes } from 'node:crypto';
import type { Signer } from '../../platform/signer';

// Lower-case hex, which survives any tracker's settings screen.
const SECRET_LENGTH = 32;
const CHECK_LENGTH = 8;

const checkOf = (signer: Signer, secret: string) =>
  createHmac('sha256', signer.key('tracker')).update(secret).digest('hex').slice(0, CHECK_LENGTH);

export function newDeviceId(signer: Signer): string {
  const secret = randomBytes(SECRET_LENGTH / 2).toString('hex');
  return secret + checkOf(signer, secret);
}

/** Whether this installation could have made the id, which turns a stranger away without asking the database. */
export function isOwnDeviceId(signer: Signer, id: string): boolean {
  return (
    id.length === SECRET_LENGTH + CHECK_LENGTH && id.endsWith(checkOf(signer, id.slice(0, SECRET_LENGTH)))
  );
}
