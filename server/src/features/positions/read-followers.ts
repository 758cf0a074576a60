import { addDays, dateInZone } from '@kerbside/domain/dates/calendar-date';
import { distanceMeters, type LatLng } from '@kerbside/domain/positions/distance';
import { isHiddenFromCustomers } from '@kerbside/domain/positions/standstill';
import { sql } from 'kysely';
import { addSeconds } from '../../platform/clock';
import { anyOf } from '../../platform/database/any-of';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import type { LastPosition } from './tables';

/** A stop that was never finished must not let its customer follow the van for days. */
const LONGEST_JOURNEY_SECONDS = 12 * 3600;
/** Within this distance of its last stop, a van would give that customer's address away. */
const DOOR_RADIUS_METERS = 100;
/** A phone lists today's stops and yesterday's, in a zone that may be a day behind UTC. */
const OLDEST_STOP_DAYS = 2;

/** The one rule for who outside the office sees a van: it gives the tracking tokens that may see a position. */
export async function readFollowers(
  tx: TenantTransaction,
  vehicleIds: string[],
): Promise<(position: LastPosition | undefined) => string[]> {
  const tokens = await readTokensHeadedTo(tx, vehicleIds);
  const doors = await readLastDoors(tx, [...tokens.keys()]);
  return (position) => {
    if (!position || isHiddenFromCustomers(position.still_since, tx.now)) return [];
    const isAtDoor = doors
      .get(position.vehicle_id)
      ?.some((place) => distanceMeters(place, position) <= DOOR_RADIUS_METERS);
    return isAtDoor ? [] : (tokens.get(position.vehicle_id) ?? []);
  };
}

async function readTokensHeadedTo(
  tx: TenantTransaction,
  vehicleIds: string[],
): Promise<Map<string, string[]>> {
  const rows = await tx.db
    .selectFrom('jobs')
    .select([sql<string>`vehicle_id`.as('id'), sql<string[]>`array_agg(tracking_token)`.as('tokens')])
    .where('vehicle_id', '=', anyOf(vehicleIds))
    .where('status', '=', sql.lit('head_to_delivery' as const))
    .where('deleted_at', 'is', null)
    .where(
      // A scalar, so that it is always looked up by job.
      sql<Date>`(select max(happened_at) from job_milestones
        where job_id = jobs.id and event = 'status_changed' and status = 'head_to_delivery')`,
      '>',
      addSeconds(tx.now, -LONGEST_JOURNEY_SECONDS),
    )
    .groupBy('vehicle_id')
    .execute();
  return new Map(rows.map(({ id, tokens }) => [id, tokens]));
}

/** Where each van last finished a job, by its pin, its proofs and the van's fix: any may be missing or wrong. */
async function readLastDoors(tx: TenantTransaction, vehicleIds: string[]): Promise<Map<string, LatLng[]>> {
  if (vehicleIds.length === 0) return new Map();
  const { rows } = await sql<{ id: string; places: LatLng[] }>`
    select van.id, json_agg(place) as places
    from unnest(${vehicleIds}::uuid[]) van (id)
    cross join lateral (
      select id, pod_at, coalesce(address_lat, geocoded_lat) as lat, coalesce(address_lng, geocoded_lng) as lng
      from jobs
      where vehicle_id = van.id and date >= ${addDays(dateInZone(tx.now, 'UTC'), -OLDEST_STOP_DAYS)} and pod_at is not null
      order by pod_at desc limit 1
    ) job
    cross join lateral (
      select job.lat::float8, job.lng::float8
      union all select lat::float8, lng::float8 from proofs where job_id = job.id
      union all (
        select lat, lng from positions where vehicle_id = van.id and tracked_at <= job.pod_at
        order by tracked_at desc limit 1
      )
    ) place
    where place.lat is not null and place.lng is not null
    group by van.id`.execute(tx.db);
  return new Map(rows.map(({ id, places }) => [id, places]));
}
