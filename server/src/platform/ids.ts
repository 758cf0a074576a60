import { randomBytes } from 'node:crypto';
import { v7 } from 'uuid';
import { z } from 'zod';

/** Ids rise with time, so ordering by id is the order of creation. */
export const newId = (): string => v7();

export const idSchema = z.guid().toLowerCase();

// Each call for randomness costs far more than its bytes, and an import makes a secret for every job.
const POOL_BYTES = 2048;
let unused = Buffer.alloc(0);

/** Unguessable text that is safe in a URL. */
export function newSecret(bytes = 32): string {
  if (unused.length < bytes) unused = randomBytes(Math.max(bytes, POOL_BYTES));
  const secret = unused.toString('base64url', 0, bytes);
  unused = unused.subarray(bytes);
  return secret;
}
