import { randomBytes } from 'node:crypto';
import { v7 } from 'uuid';
import { z } from 'zod';

/** Ids rise with time, so ordering by id is the order of creation. */
export const newId = (): string => v7();

export const idSchema = z.guid().toLowerCase();

/** Unguessable text that is safe in a URL. */
export function newSecret(bytes = 32): string {
  return randomBytes(bytes).toString('base64url');
}
