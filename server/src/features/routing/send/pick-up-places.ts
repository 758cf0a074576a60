import type { PlanRoute } from '@kerbside/domain/routing/plan';
import { anyOf } from '../../../platform/database/any-of';
import { insertRows } from '../../../platform/database/insert-rows';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';

/** Notes where the routes fetch the parcels of the jobs that have just been given their places. */
export async function writePickUps(
  tx: TenantTransaction,
  routes: PlanRoute[],
  jobIds: string[],
): Promise<void> {
  const placed = new Set(jobIds);
  const rows = routes.flatMap(({ stops }) =>
    stops.flatMap(({ job_id, pickup }, index) => {
      const next = pickup && placed.has(job_id) && stops.slice(index).find((stop) => !stop.pickup);
      return next ? { job_id, before_job_id: next.job_id } : [];
    }),
  );
  await tx.db.deleteFrom('route_pick_ups').where('job_id', '=', anyOf(jobIds)).execute();
  await insertRows(tx, 'route_pick_ups', rows);
}

/** For each job whose pick-up was planned ahead of other stops, the sequence of the stop that follows the pick-up. */
export async function readPickUpSequences(
  tx: TenantTransaction,
  jobIds: string[],
): Promise<Map<string, number>> {
  if (jobIds.length === 0) return new Map();
  const rows = await tx.db
    .selectFrom('route_pick_ups')
    .innerJoin('jobs as own', 'own.id', 'route_pick_ups.job_id')
    .innerJoin('jobs as next', 'next.id', 'route_pick_ups.before_job_id')
    .select(['own.id', 'next.job_sequence'])
    .where('route_pick_ups.job_id', '=', anyOf(jobIds))
    .whereRef('next.vehicle_id', '=', 'own.vehicle_id')
    .whereRef('next.date', '=', 'own.date')
    .whereRef('next.job_sequence', '<', 'own.job_sequence')
    .execute();
  return new Map(rows.map(({ id, job_sequence }) => [id, job_sequence ?? 0]));
}
