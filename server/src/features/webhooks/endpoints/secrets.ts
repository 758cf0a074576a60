import { randomBytes } from 'node:crypto';
import type { Services } from '../../../platform/services';
import type { Endpoint } from '../tables';

export const SECRET_PREFIX = 'whsec_';

export interface Secrets {
  signing: string;
  /** A replaced secret signs too for a while, so that the receiver has time to change. */
  previous: { signing: string; until: string } | null;
  password: string | null;
  headers: { name: string; value: string }[];
}

const purposeOf = ({ id }: Pick<Endpoint, 'id'>) => `webhook ${id}`;

export const newSecrets = (): Secrets => ({
  signing: SECRET_PREFIX + randomBytes(32).toString('base64'),
  previous: null,
  password: null,
  headers: [],
});

export const sealSecrets = ({ sealer }: Services, endpoint: Pick<Endpoint, 'id'>, secrets: Secrets) =>
  sealer.seal(purposeOf(endpoint), JSON.stringify(secrets));

/** Null when they were sealed with a key that the installation no longer has. */
export function openSecrets({ sealer }: Services, endpoint: Endpoint): Secrets | null {
  try {
    return JSON.parse(sealer.open(purposeOf(endpoint), endpoint.sealed_secrets));
  } catch {
    return null;
  }
}
