import type { UnplannedReason } from '@kerbside/domain/routing/plan';
import type { RouteProblemKind } from '@kerbside/domain/routing/route-problems';
import { sql } from 'kysely';
import { anyOf } from '../../../platform/database/any-of';
import { insertRows } from '../../../platform/database/insert-rows';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { audiencesOfJob } from '../../jobs/job-access';
import type { Plan } from '../tables';

interface Sent {
  /** The jobs whose places have just been written. */
  written: Set<string>;
  /** The jobs that are still as the plan copied them. */
  unchanged: Set<string>;
}

/** Notes what a plan that has just been sent found wrong with its jobs, in place of what an earlier one found. */
export async function writeExceptions(
  tx: TenantTransaction,
  { date, jobs, routes, unplanned }: Plan,
  { written, unchanged }: Sent,
): Promise<void> {
  const reasons = new Map<string, UnplannedReason>(unplanned.map(({ job_id, reason }) => [job_id, reason]));
  const problems = new Map<string | null, Set<RouteProblemKind>>();
  for (const { job_id, kind } of routes.flatMap(({ times }) => times?.problems ?? []))
    problems.set(job_id, (problems.get(job_id) ?? new Set<RouteProblemKind>()).add(kind));

  // One that has a place on a vehicle outside the plan is not unplanned to anyone else.
  const leftOver = jobs.filter(
    ({ id, job_sequence }) => reasons.has(id) && unchanged.has(id) && job_sequence === null,
  );
  const flawed = jobs.filter(({ id }) => written.has(id) && problems.has(id));
  const replaced = [...written, ...leftOver.map(({ id }) => id)];
  await tx.db.deleteFrom('route_exceptions').where('job_id', '=', anyOf(replaced)).execute();
  await insertRows(
    tx,
    'route_exceptions',
    [...leftOver, ...flawed].map(({ id, vehicle_id }) => ({
      job_id: id,
      date,
      vehicle_id,
      unplanned_reason: reasons.get(id) ?? null,
      problems: [...(problems.get(id) ?? [])],
    })),
    // Nothing locks a job that is only left over, and two plans may both have it.
    sql`on conflict do nothing`,
  );
  for (const job of leftOver)
    for (const audience of audiencesOfJob(job)) tx.announce(audience, 'Job', [job.id]);
}
