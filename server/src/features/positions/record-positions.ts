import { alertLimitsOf } from '@kerbside/domain/vehicles/vehicle-settings';
import { sql } from 'kysely';
import { anyOf } from '../../platform/database/any-of';
import { insertRows } from '../../platform/database/insert-rows';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { readSettings } from '../../platform/settings/settings';
import { queueAlerts } from '../notifications/alerts/queue-alerts';
import { undeletedVehicles } from '../vehicles/find-vehicles';
import { audiencesOfVehicle } from '../vehicles/vehicle-access';
import { vehicleSettings } from '../vehicles/vehicle-settings';
import { announcePositions, type MarkerChange } from './announce-positions';
import { type Fix, isUsable, toPositionRow } from './fix';
import { datesInZone, followFixes } from './follow-fixes';
import { lastPositions } from './last-positions';
import { addMileage } from './mileage';
import { recordEvents } from './record-events';
import type { LastPosition, PositionColumns } from './tables';

function readActiveVehicles(tx: TenantTransaction, ids: string[]) {
  return undeletedVehicles(tx)
    .innerJoin('organisations', 'organisations.id', 'vehicles.organisation_id')
    .select([
      'vehicles.id',
      'group_ids',
      'contractor_group_id',
      'speed_limit',
      'stationary_limit',
      'time_zone',
    ])
    .where('vehicles.id', '=', anyOf(ids))
    .where('disabled', '=', false)
    .execute();
}

/** Only those that watch one of these vehicles: a phone's every batch would otherwise load all the outlines. */
async function readWatchingGeofences(tx: TenantTransaction, vehicleIds: string[]) {
  const geofences = await tx.db
    .selectFrom('geofences')
    .selectAll()
    .where(sql<boolean>`(all_vehicles or vehicle_ids && ${vehicleIds}::uuid[])`)
    .execute();
  return geofences.map((geofence) => ({ ...geofence, tagged: new Set(geofence.vehicle_ids) }));
}

/** Answers, for each vehicle, the fixes that were not stored already. */
async function storeFixes(tx: TenantTransaction, rows: ReturnType<typeof toPositionRow>[]) {
  const added = await insertRows<'positions', PositionColumns>(
    tx,
    'positions',
    rows,
    sql`on conflict do nothing returning vehicle_id, tracked_at, lat, lng, speed_kmh, heading, battery_percent`,
  );
  const byVehicle = new Map<string, PositionColumns[]>();
  for (const row of added) byVehicle.get(row.vehicle_id)?.push(row) ?? byVehicle.set(row.vehicle_id, [row]);
  return byVehicle;
}

async function saveMarkers(tx: TenantTransaction, markers: LastPosition[]): Promise<void> {
  const columns = Object.keys(markers[0] ?? {}).map(
    (name) => sql`${sql.ref(name)} = excluded.${sql.ref(name)}`,
  );
  await insertRows(
    tx,
    'last_positions',
    markers,
    // The condition settles a race between a vehicle's very first fixes, which have no row to lock.
    sql`on conflict (organisation_id, vehicle_id) do update set ${sql.join(columns)}
      where excluded.tracked_at >= last_positions.tracked_at`,
  );
}

/**
 * Stores fixes of any number of vehicles, in any order, in a fixed number of statements. A fix that is
 * unusable, was sent before or comes from an inactive vehicle is dropped without an error: nobody could correct it.
 */
export async function recordPositions(tx: TenantTransaction, fixes: readonly Fix[]): Promise<void> {
  const usable = fixes.filter((fix) => isUsable(fix, tx.now));
  if (usable.length === 0) return;
  const vehicles = await readActiveVehicles(tx, [...new Set(usable.map(({ vehicleId }) => vehicleId))]);
  const timeZone = vehicles[0]?.time_zone;
  if (!timeZone) return;

  const ids = new Set(vehicles.map(({ id }) => id));
  const markers = await lastPositions(tx, [...ids], { toChange: true });
  const added = await storeFixes(tx, usable.filter(({ vehicleId }) => ids.has(vehicleId)).map(toPositionRow));
  const settings = await readSettings(tx, vehicleSettings);
  const geofences = await readWatchingGeofences(tx, [...ids]);

  const dateOf = datesInZone(timeZone);
  const journeys = vehicles.map((vehicle) => {
    const before = markers.get(vehicle.id);
    const rules = {
      ...alertLimitsOf(vehicle, settings),
      geofences: geofences.filter(({ all_vehicles, tagged }) => all_vehicles || tagged.has(vehicle.id)),
    };
    return { vehicle, before, ...followFixes(before, added.get(vehicle.id) ?? [], rules, dateOf) };
  });
  const changes = journeys.flatMap(({ vehicle, before, marker }): MarkerChange[] =>
    marker && marker !== before ? [{ vehicle, before, marker }] : [],
  );

  await saveMarkers(
    tx,
    changes.map(({ marker }) => marker),
  );
  await addMileage(
    tx,
    journeys.flatMap(({ days }) => days),
  );
  const recorded = await recordEvents(
    tx,
    journeys.flatMap(({ events }) => events),
    timeZone,
  );
  await queueAlerts(tx, recorded);
  for (const event of recorded) {
    const vehicle = vehicles.find(({ id }) => id === event.vehicle_id);
    for (const audience of vehicle ? audiencesOfVehicle(vehicle) : [])
      tx.announce(audience, 'VehicleEvent', [event.id]);
  }
  await announcePositions(tx, changes);
}
