import { ApiError } from '../../platform/errors';
import { message } from '../../platform/messages';
import type { AccountTransaction } from './account-transaction';

/** What guarded an account when someone proved that it was theirs. */
export interface Proved {
  id: string;
  password_hash: string | null;
  has_mfa: boolean;
}

/**
 * Checking a password is slow, and happens before the transaction. This refuses a proof that a new password or
 * second factor has since overtaken, and makes a later one wait, so that it ends whatever this transaction begins.
 */
export async function holdCredentials({ db }: AccountTransaction, proved: Proved): Promise<void> {
  const user = await db
    .selectFrom('users')
    .select(['password_hash', 'has_mfa'])
    .where('id', '=', proved.id)
    .forNoKeyUpdate()
    .executeTakeFirst();
  if (user?.password_hash !== proved.password_hash || (user.has_mfa && !proved.has_mfa))
    throw new ApiError('conflict', message('errors.lostRace'));
}
