import { OUTCOMES } from '@kerbside/domain/jobs/job-status';
import { sql } from 'kysely';
import type { Actor } from '../../platform/actor';
import { anyOf, anyText } from '../../platform/database/any-of';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { selectJobs } from '../jobs/views/job-filter';
import { STOPPED } from '../jobs/views/lateness';

/** What these vehicles have to do on a date and where they are heading, among the jobs that the actor reaches. */
export async function readVehicleWork(
  tx: TenantTransaction,
  actor: Actor,
  vehicleIds: string[],
  date: string,
) {
  const theirs = sql<boolean>`jobs.vehicle_id = ${anyOf(vehicleIds)}`;
  const days = await selectJobs(tx, actor, { date })
    .where(theirs)
    .where('jobs.status', 'not in', STOPPED)
    .select([
      'jobs.vehicle_id',
      sql<number>`count(*)`.as('total'),
      sql<number>`count(*) filter (where jobs.status = ${anyText(OUTCOMES)})`.as('finished'),
      sql<Date | null>`max(jobs.pod_at)`.as('last_pod_at'),
    ])
    .groupBy('jobs.vehicle_id')
    .execute();
  const stops = await selectJobs(tx, actor, {})
    .where(theirs)
    .where('jobs.status', '=', 'head_to_delivery')
    .select(['jobs.id', 'jobs.vehicle_id', 'jobs.do_number', 'jobs.address'])
    .execute();
  return {
    days: new Map(days.map((day) => [day.vehicle_id, day])),
    stops: new Map(stops.map((stop) => [stop.vehicle_id, stop])),
  };
}
