import { Secret, TOTP } from 'otpauth';
import { unscoped } from '../../platform/database/unscoped';
import { ApiError, invalidFields } from '../../platform/errors';
import { countFailures } from '../../platform/http/throttle';
import { message } from '../../platform/messages';
import type { Services } from '../../platform/services';
import { type AccountTransaction, inAccounts } from './account-transaction';
import type { Account } from './read-account';

const STEP_SECONDS = 30;
const RECOVERY_CODES = 10;
const RECOVERY_CODE_BYTES = 10;
const WRONG_CODES = { limit: 10, windowSeconds: 15 * 60 };

// Naming the user means that a sealed secret copied to another's row does not open.
const sealedFor = (userId: string) => `totp:${userId}`;
const tidy = (code: string) => code.replace(/[\s-]/g, '').toUpperCase();
const hashRecoveryCode = ({ signer }: Services, userId: string, code: string) =>
  signer.sign('recovery-code', `${userId}.${tidy(code)}`);

const wrongCode = () =>
  invalidFields([{ field: 'code', codes: ['invalid'], message: message('accounts.invalidMfaCode') }]);

/** Makes a secret, which counts for nothing until a code of it has been given. */
export async function beginMfa(services: Services, account: Account) {
  const totp = new TOTP({ issuer: 'Kerbside', label: account.email, secret: new Secret({ size: 20 }) });
  const sealed_secret = services.sealer.seal(sealedFor(account.id), totp.secret.base32);
  await inAccounts(services, async ({ db }) => {
    const { has_mfa } = await db
      .selectFrom('users')
      .select('has_mfa')
      .where('id', '=', account.id)
      .forUpdate()
      .executeTakeFirstOrThrow();
    if (has_mfa) throw new ApiError('conflict', message('accounts.mfaAlreadyOn'));
    await db.deleteFrom('second_factors').where('user_id', '=', account.id).execute();
    await db
      .insertInto('second_factors')
      .values({ user_id: account.id, sealed_secret, last_step: 0, recovery_hashes: [] })
      .execute();
  });
  return { secret: totp.secret.base32, uri: totp.toString() };
}

async function spendCode(services: Services, tx: AccountTransaction, account: Account, code: string) {
  const factor = await tx.db
    .selectFrom('second_factors')
    .selectAll()
    .where('user_id', '=', account.id)
    .forUpdate()
    .executeTakeFirstOrThrow(wrongCode);
  const update = tx.db.updateTable('second_factors').where('user_id', '=', account.id);

  if (/^\d{6}$/.test(tidy(code))) {
    const secret = Secret.fromBase32(services.sealer.open(sealedFor(account.id), factor.sealed_secret));
    const timestamp = tx.now.getTime();
    const drift = TOTP.validate({ token: tidy(code), secret, timestamp, window: 1 });
    const step = Math.floor(timestamp / 1000 / STEP_SECONDS) + (drift ?? 0);
    if (drift === null || step <= factor.last_step) throw wrongCode();
    await update.set({ last_step: step }).execute();
    return;
  }

  const hash = hashRecoveryCode(services, account.id, code);
  if (!factor.recovery_hashes.includes(hash)) throw wrongCode();
  await update.set({ recovery_hashes: factor.recovery_hashes.filter((other) => other !== hash) }).execute();
  tx.mail({ to: account.email, notice: 'recovery_code_used' });
}

/** Does the work only with a good code from the app, or a recovery code, and uses that code up. */
export function withSecondFactor<Result>(
  services: Services,
  account: Account,
  code: string,
  work: (tx: AccountTransaction) => Promise<Result>,
): Promise<Result> {
  return countFailures(services, { [`second-factor:${account.id}`]: WRONG_CODES }, () =>
    inAccounts(services, async (tx) => {
      await spendCode(services, tx, account, code);
      return work(tx);
    }),
  );
}

/** Replaces the earlier ones. They are stored hashed, so this is the one time that they show. */
export async function renewRecoveryCodes(services: Services, tx: AccountTransaction, userId: string) {
  const codes = Array.from({ length: RECOVERY_CODES }, () =>
    new Secret({ size: RECOVERY_CODE_BYTES }).base32.toLowerCase().replace(/(.{4})(?=.)/g, '$1-'),
  );
  await tx.db
    .updateTable('second_factors')
    .set({ recovery_hashes: codes.map((code) => hashRecoveryCode(services, userId, code)) })
    .where('user_id', '=', userId)
    .execute();
  return codes;
}

export async function setMfa(tx: AccountTransaction, account: Account, isOn: boolean): Promise<void> {
  await tx.db.updateTable('users').set({ has_mfa: isOn }).where('id', '=', account.id).execute();
  if (!isOn) await tx.db.deleteFrom('second_factors').where('user_id', '=', account.id).execute();
  tx.mail({ to: account.email, notice: isOn ? 'mfa_on' : 'mfa_off' });
  await tx.announce(account.id);
}

export async function countRecoveryCodes({ database }: Services, userId: string): Promise<number> {
  const factor = await unscoped(database)
    .selectFrom('second_factors')
    .select('recovery_hashes')
    .where('user_id', '=', userId)
    .executeTakeFirst();
  return factor?.recovery_hashes.length ?? 0;
}
