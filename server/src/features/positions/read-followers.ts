import { addDays, dateInZone } from '@kerbside/domain/dates/calendar-date';
import { distanceMeters, type LatLng } from '@kerbside/domain/positions/distance';
import { isHiddenFromCustomers } from '@kerbside/domain/positions/standstill';
import { addSeconds } from '../../platform/clock';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { decidingProof, readProofs } from '../jobs/views/job-parts';
import { jobPlace, PLACE_COLUMNS } from '../jobs/views/job-place';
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
  vehicleId: string,
): Promise<(position: LastPosition | undefined) => string[]> {
  const tokens = await readTokensHeadedTo(tx, vehicleId);
  const door = tokens.length > 0 ? await readLastDoor(tx, vehicleId) : [];
  return (position) => {
    if (!position || isHiddenFromCustomers(position.still_since, tx.now)) return [];
    return door.some((place) => distanceMeters(place, position) <= DOOR_RADIUS_METERS) ? [] : tokens;
  };
}

async function readTokensHeadedTo(tx: TenantTransaction, vehicleId: string): Promise<string[]> {
  const stops = await tx.db
    .selectFrom('jobs')
    .innerJoin('job_milestones as setting_off', 'setting_off.job_id', 'jobs.id')
    .select('jobs.tracking_token')
    .distinct()
    .where('jobs.vehicle_id', '=', vehicleId)
    .where('jobs.status', '=', 'head_to_delivery')
    .where('jobs.deleted_at', 'is', null)
    .where('setting_off.event', '=', 'status_changed')
    .where('setting_off.status', '=', 'head_to_delivery')
    .where('setting_off.happened_at', '>', addSeconds(tx.now, -LONGEST_JOURNEY_SECONDS))
    .execute();
  return stops.map((stop) => stop.tracking_token);
}

/** Where the van last finished a job, by its pin, its proof and the van's fix: any may be missing or wrong. */
async function readLastDoor(tx: TenantTransaction, vehicleId: string): Promise<LatLng[]> {
  const job = await tx.db
    .selectFrom('jobs')
    .select(['id', 'pod_at', ...PLACE_COLUMNS])
    .where('vehicle_id', '=', vehicleId)
    .where('date', '>=', addDays(dateInZone(tx.now, 'UTC'), -OLDEST_STOP_DAYS))
    .where('pod_at', 'is not', null)
    .orderBy('pod_at', 'desc')
    .limit(1)
    .executeTakeFirst();
  if (!job?.pod_at) return [];

  const proof = decidingProof((await readProofs(tx, [job.id])).get(job.id));
  const fix = await tx.db
    .selectFrom('positions')
    .select(['lat', 'lng'])
    .where('vehicle_id', '=', vehicleId)
    .where('tracked_at', '<=', job.pod_at)
    .orderBy('tracked_at', 'desc')
    .limit(1)
    .executeTakeFirst();
  return [jobPlace(job), proof, fix].flatMap((place) => {
    const { lat = null, lng = null } = place ?? {};
    return lat === null || lng === null ? [] : { lat, lng };
  });
}
