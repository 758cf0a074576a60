import { MAX_JOBS_PER_ACTION } from '@kerbside/domain/jobs/job-limits';
import { STATUS_GROUPS, type StatusGroup, statusGroup } from '@kerbside/domain/jobs/job-status';
import { type RawBuilder, sql } from 'kysely';
import { canSeeField } from '../job-access';
import { columnOf } from './job-columns';
import { type JobFilter, selectJobs } from './job-filter';
import type { Viewer } from './list-jobs';

export async function countByStatusGroup({ tx, caller }: Viewer, filter: JobFilter) {
  const rows = await selectJobs(tx, caller, filter)
    .select([
      'jobs.status',
      sql<boolean>`jobs.vehicle_id is not null`.as('is_assigned'),
      sql<number>`count(*)`.as('jobs'),
    ])
    .groupBy(['jobs.status', 'is_assigned'])
    .execute();
  const counts = Object.fromEntries(STATUS_GROUPS.map((group) => [group, 0])) as Record<StatusGroup, number>;
  for (const { status, is_assigned, jobs } of rows) counts[statusGroup(status, is_assigned)] += jobs;
  return { data: counts, total_count: rows.reduce((total, { jobs }) => total + jobs, 0) };
}

/** A day's jobs with just what a map shows. The caller's pin wins over the geocoder's. */
export function listMapJobs({ tx, caller }: Viewer, filter: JobFilter) {
  const ifVisible = <Value>(field: string, value: RawBuilder<unknown> = columnOf(field)) =>
    sql<Value | null>`${canSeeField(caller, field) ? value : sql`null`}`;
  return selectJobs(tx, caller, filter)
    .select(['jobs.id', 'jobs.do_number', 'jobs.type', 'jobs.status', 'jobs.address'])
    .select([
      ifVisible<string>('vehicle_id').as('vehicle_id'),
      ifVisible<string>('deliver_to_collect_from').as('deliver_to_collect_from'),
      ifVisible<string>('time_window').as('time_window'),
      ifVisible<number>('address_lat', sql`coalesce(jobs.address_lat, jobs.geocoded_lat)::float8`).as('lat'),
      ifVisible<number>('address_lng', sql`coalesce(jobs.address_lng, jobs.geocoded_lng)::float8`).as('lng'),
    ])
    .orderBy('jobs.id')
    .limit(MAX_JOBS_PER_ACTION)
    .execute();
}
