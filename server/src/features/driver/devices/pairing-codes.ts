import { addSeconds } from '../../../platform/clock';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { invalidFields } from '../../../platform/errors';
import { newSecret } from '../../../platform/ids';
import { message } from '../../../platform/messages';
import type { Services } from '../../../platform/services';
import { hashSecret } from '../../../platform/signer';
import type { Device } from '../../credentials/driver-caller';
import { findOrganisationOfPairingCode } from '../../credentials/waiting-devices';
import { pairByKerbsideId } from './pairing';

const CODE_SECONDS = 15 * 60;
/** Short enough for a QR code that scans across a desk. */
const CODE_BYTES = 16;

const staleCode = () =>
  invalidFields([{ field: 'code', codes: ['not_found'], message: message('driver.staleCode') }]);

/** A vehicle has one code at a time; its phone stays paired until the code is used. */
export async function createPairingCode(tx: TenantTransaction, vehicleId: string) {
  const code = newSecret(CODE_BYTES);
  const row = { code_hash: hashSecret(code), expires_at: addSeconds(tx.now, CODE_SECONDS) };
  await tx.db
    .insertInto('pairing_codes')
    .values({ vehicle_id: vehicleId, ...row })
    .onConflict((conflict) => conflict.columns(['organisation_id', 'vehicle_id']).doUpdateSet(row))
    .execute();
  return { code, expiresAt: row.expires_at };
}

/** A phone is paired once in its secret's life, so its outbox can never reach a second organisation. */
export async function pairByCode(services: Services, device: Device, code: string): Promise<void> {
  const codeHash = hashSecret(code);
  if (device.pairing?.codeHash === codeHash) return;
  const organisationId = await findOrganisationOfPairingCode(services, code);
  if (device.pairing || !organisationId) throw staleCode();

  await services.inTenant(organisationId, async (tx) => {
    await tx.lock('pairing');
    const { vehicle_id } = await tx.db
      .selectFrom('pairing_codes')
      .select('vehicle_id')
      .where('code_hash', '=', codeHash)
      .where('expires_at', '>', tx.now)
      .executeTakeFirstOrThrow(staleCode);
    await pairByKerbsideId(tx, vehicle_id, device.kerbsideId, codeHash);
  });
}
