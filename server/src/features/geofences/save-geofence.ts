import { checkArea, GEOFENCE_LIMITS } from '@kerbside/domain/geofences/area';
import { sql } from 'kysely';
import type { Actor } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { invalidField, notFound } from '../../platform/errors';
import { newId } from '../../platform/ids';
import { domainText, message } from '../../platform/messages';
import { requestRepricing } from '../rate-cards/request-repricing';
import { reachedVehicles, undeletedVehicles } from '../vehicles/find-vehicles';
import { announceToFleetStaff } from '../vehicles/vehicle-access';
import type { GeofenceFields } from './schemas';

const idsOf = async (vehicles: ReturnType<typeof undeletedVehicles>) =>
  new Set((await vehicles.select('id').execute()).map(({ id }) => id));

/** Geofences are the whole organisation's; of their tagged vehicles, each user sees those that they reach. */
export async function listGeofences(tx: TenantTransaction, actor: Actor, id?: string) {
  const reached = await idsOf(reachedVehicles(tx, actor));
  const rows = await tx.db
    .selectFrom('geofences')
    .selectAll()
    .$if(id !== undefined, (query) => query.where('id', '=', String(id)))
    .orderBy(sql`lower(name)`)
    .execute();
  return rows.map((row) => ({
    ...row,
    vehicle_ids: row.vehicle_ids.filter((vehicleId) => reached.has(vehicleId)),
  }));
}

async function checkFields(tx: TenantTransaction, actor: Actor, id: string, fields: Partial<GeofenceFields>) {
  const problem = fields.area && checkArea(fields.area);
  if (problem) throw invalidField('area', 'invalid', domainText(problem.key, problem.params));

  // The database compares the names, since its unique index folds case differently from JavaScript.
  const others = await tx.db
    .selectFrom('geofences')
    .select(sql<boolean | null>`lower(name) = lower(${fields.name ?? null}::text)`.as('has_name'))
    .where('id', '!=', id)
    .execute();
  if (others.length >= GEOFENCE_LIMITS.count)
    throw invalidField('base', 'too_many', message('geofences.tooMany', { limit: GEOFENCE_LIMITS.count }));
  if (others.some(({ has_name }) => has_name))
    throw invalidField('name', 'is already taken', message('geofences.nameTaken'));

  const reached = await idsOf(reachedVehicles(tx, actor));
  if (fields.vehicle_ids?.some((vehicleId) => !reached.has(vehicleId)))
    throw invalidField('vehicle_ids', 'not_found', message('geofences.unknownVehicle'));
  return reached;
}

export async function createGeofence(
  tx: TenantTransaction,
  actor: Actor,
  fields: Pick<GeofenceFields, 'name' | 'area'> & Partial<GeofenceFields>,
): Promise<string> {
  const id = newId();
  await tx.lock('geofences');
  await checkFields(tx, actor, id, fields);
  await tx.db
    .insertInto('geofences')
    .values({ all_vehicles: false, ...fields, id, vehicle_ids: [...new Set(fields.vehicle_ids)] })
    .execute();
  await announceToFleetStaff(tx, 'Geofence');
  return id;
}

/** Changes the fields given. Tagged vehicles that the actor cannot see stay tagged. */
export async function updateGeofence(
  tx: TenantTransaction,
  actor: Actor,
  id: string,
  fields: Partial<GeofenceFields>,
) {
  await tx.lock('geofences');
  const before = await tx.db
    .selectFrom('geofences')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow(notFound);
  const reached = await checkFields(tx, actor, id, fields);
  const existing = await idsOf(undeletedVehicles(tx));
  const unseen = before.vehicle_ids.filter((vehicleId) => existing.has(vehicleId) && !reached.has(vehicleId));
  const vehicle_ids = [...new Set([...(fields.vehicle_ids ?? before.vehicle_ids), ...unseen])];
  await tx.db
    .updateTable('geofences')
    .set({ ...fields, vehicle_ids })
    .where('id', '=', id)
    .execute();
  await requestRepricing(tx);
  await announceToFleetStaff(tx, 'Geofence');
}

export async function deleteGeofence(tx: TenantTransaction, id: string): Promise<void> {
  await tx.db.deleteFrom('geofences').where('id', '=', id).returning('id').executeTakeFirstOrThrow(notFound);
  await requestRepricing(tx);
  await announceToFleetStaff(tx, 'Geofence');
}
