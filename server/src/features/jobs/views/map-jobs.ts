import { MAX_JOBS_PER_ACTION } from '@kerbside/domain/jobs/job-limits';
import { JOB_STATUSES, JOB_TYPES } from '@kerbside/domain/jobs/job-status';
import { type RawBuilder, sql } from 'kysely';
import { z } from 'zod';
import { canSeeField } from '../job-access';
import { columnOf } from './job-columns';
import { type JobFilter, selectJobs } from './job-filter';
import { latenessOf } from './lateness';
import type { Viewer } from './list-jobs';

export const mapJobSchema = z
  .object({
    id: z.string(),
    do_number: z.string(),
    type: z.enum(JOB_TYPES),
    status: z.enum(JOB_STATUSES),
    address: z.string(),
    vehicle_id: z.string().nullable(),
    deliver_to_collect_from: z.string().nullable(),
    time_window: z.string().nullable(),
    job_sequence: z.number().nullable(),
    eta_time: z.string().nullable(),
    group_id: z.string().nullable(),
    lateness: z.enum(['late', 'expected_late']).nullable(),
    lat: z.number().nullable(),
    lng: z.number().nullable(),
  })
  .meta({ id: 'MapJob' });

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
      ifVisible<number>('job_sequence').as('job_sequence'),
      ifVisible<string>('eta_time').as('eta_time'),
      ifVisible<string>('group_name', columnOf('group_id')).as('group_id'),
      latenessOf(caller, tx.now).as('lateness'),
      ifVisible<number>('address_lat', sql`coalesce(jobs.address_lat, jobs.geocoded_lat)::float8`).as('lat'),
      ifVisible<number>('address_lng', sql`coalesce(jobs.address_lng, jobs.geocoded_lng)::float8`).as('lng'),
    ])
    .orderBy('jobs.id')
    .limit(MAX_JOBS_PER_ACTION)
    .execute();
}
