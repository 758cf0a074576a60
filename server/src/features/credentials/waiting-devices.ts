import { randomInt } from 'node:crypto';
import {
  formatKerbsideId,
  KERBSIDE_ID_ALPHABET,
  KERBSIDE_ID_LENGTH,
} from '@kerbside/domain/driver/kerbside-id';
import { addSeconds } from '../../platform/clock';
import { unscoped } from '../../platform/database/unscoped';
import { newSecret } from '../../platform/ids';
import type { Schedule } from '../../platform/queue/task';
import type { Services } from '../../platform/services';
import { hashSecret } from '../../platform/signer';

const WAITING_SECONDS = 24 * 3600;

function newKerbsideId(): string {
  const pick = () => KERBSIDE_ID_ALPHABET[randomInt(KERBSIDE_ID_ALPHABET.length)];
  return formatKerbsideId(Array.from({ length: KERBSIDE_ID_LENGTH }, pick).join(''));
}

/** Gives a phone the ID that pairs it and the secret that authenticates it. Only the secret's hash is kept. */
export async function registerDevice(
  services: Services,
  osAndVersion: string | null,
): Promise<{ kerbside_id: string; secret: string }> {
  const secret = newSecret();
  const added = await unscoped(services.database)
    .insertInto('waiting_devices')
    .values({
      kerbside_id: newKerbsideId(),
      secret_hash: hashSecret(secret),
      os_and_version: osAndVersion,
      expires_at: addSeconds(services.clock(), WAITING_SECONDS),
    })
    .onConflict((conflict) => conflict.column('kerbside_id').doNothing())
    .returning('kerbside_id')
    .executeTakeFirst();
  return added ? { kerbside_id: added.kerbside_id, secret } : registerDevice(services, osAndVersion);
}

/** The Kerbside ID of the unpaired phone that holds this secret. */
export async function findWaitingDevice({ database, clock }: Services, secret: string) {
  const row = await unscoped(database)
    .selectFrom('waiting_devices')
    .select('kerbside_id')
    .where('secret_hash', '=', hashSecret(secret))
    .where('expires_at', '>', clock())
    .executeTakeFirst();
  return row?.kerbside_id;
}

export async function forgetWaitingDevice({ database }: Services, kerbsideId: string): Promise<void> {
  await unscoped(database).deleteFrom('waiting_devices').where('kerbside_id', '=', kerbsideId).execute();
}

export async function findOrganisationOfPairingCode({ database }: Services, code: string) {
  const row = await unscoped(database)
    .selectFrom('pairing_codes')
    .select('organisation_id')
    .where('code_hash', '=', hashSecret(code))
    .executeTakeFirst();
  return row?.organisation_id;
}

export const forgetExpiredDevices: Schedule = {
  name: 'forget-expired-devices',
  cron: '17 * * * *',
  async run({ database, clock }) {
    await unscoped(database).deleteFrom('waiting_devices').where('expires_at', '<=', clock()).execute();
  },
};
