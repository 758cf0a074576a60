import { readKerbsideId } from '@kerbside/domain/driver/kerbside-id';
import { sql } from 'kysely';
import { anyOf } from '../../../platform/database/any-of';
import type { Tables } from '../../../platform/database/tables';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { invalidField } from '../../../platform/errors';
import { audiences } from '../../../platform/live/audiences';
import { message } from '../../../platform/messages';
import { announceVehicle } from '../../vehicles/vehicle-access';

/**
 * Gives a vehicle the waiting phone that shows this ID, and revokes the phone that it had. Naming the phone
 * that it already has changes nothing.
 */
export async function pairByKerbsideId(
  tx: TenantTransaction,
  vehicleId: string,
  text: string,
  codeHash: string | null = null,
): Promise<void> {
  const kerbsideId = readKerbsideId(text);
  if (!kerbsideId) throw invalidField('kerbside_id', 'invalid', message('driver.invalidId'));
  await tx.lock('pairing');

  const holder = await tx.db
    .selectFrom('driver_devices')
    .innerJoin('vehicles', 'vehicles.id', 'vehicle_id')
    .select(['vehicle_id', 'name'])
    .where('kerbside_id', '=', kerbsideId)
    .executeTakeFirst();
  if (holder?.vehicle_id === vehicleId) return;
  if (holder)
    throw invalidField(
      'kerbside_id',
      'is already taken',
      message('driver.idTaken', { vehicle: holder.name }),
    );

  const taking = sql<Tables['waiting_devices']>`select * from take_waiting_device(${kerbsideId}, ${tx.now})`;
  const [device] = (await taking.execute(tx.db)).rows;
  if (!device) throw invalidField('kerbside_id', 'not_found', message('driver.idNotFound'));

  await unpairVehicle(tx, vehicleId);
  await tx.db
    .insertInto('driver_devices')
    .values({
      vehicle_id: vehicleId,
      kerbside_id: kerbsideId,
      secret_hash: device.secret_hash,
      os_and_version: device.os_and_version,
      code_hash: codeHash,
      paired_at: tx.now,
      connected_at: tx.now,
    })
    .execute();
}

/** Revokes a vehicle's phone, and any code that could pair another. */
export async function unpairVehicle(tx: TenantTransaction, vehicleId: string): Promise<void> {
  await tx.lock('pairing');
  await tx.db.deleteFrom('driver_devices').where('vehicle_id', '=', vehicleId).execute();
  await tx.db.deleteFrom('pairing_codes').where('vehicle_id', '=', vehicleId).execute();
  await announceVehicle(tx, vehicleId);
  // The phone asks for its day, and so learns at once that it is no longer paired.
  tx.announce(audiences.driver(vehicleId), 'DriverDay');
}

/** The phone of each of these vehicles that has one. */
export async function pairedDevices(tx: TenantTransaction, vehicleIds: string[]) {
  const rows = await tx.db
    .selectFrom('driver_devices')
    .select(['vehicle_id', 'kerbside_id', 'os_and_version', 'paired_at', 'connected_at'])
    .where('vehicle_id', '=', anyOf(vehicleIds))
    .execute();
  return new Map(rows.map((row) => [row.vehicle_id, row]));
}
