import { STATUS_GROUPS, type StatusGroup, statusGroup } from '@kerbside/domain/jobs/job-status';
import { sql } from 'kysely';
import { z } from 'zod';
import { canSeeField } from '../job-access';
import { columnOf } from './job-columns';
import { type JobFilter, selectJobs } from './job-filter';
import { latenessOf } from './lateness';
import type { Viewer } from './list-jobs';

/** The column that each grouping tells apart, and the field that names it. */
const GROUPINGS = {
  date: { key: 'date', name: 'date' },
  vehicle: { key: 'vehicle_id', name: 'assign_to' },
  group: { key: 'group_id', name: 'group_name' },
  contractor_group: { key: 'contractor_group_id', name: 'contractor_group_name' },
} as const;
type Grouping = keyof typeof GROUPINGS;

export const groupingSchema = z.enum(Object.keys(GROUPINGS) as Grouping[]);

const forEachGroup = <Value>(value: Value) =>
  Object.fromEntries(STATUS_GROUPS.map((group) => [group, value])) as Record<StatusGroup, Value>;

const count = z.number().int();
export const tallySchema = z
  .object({
    key: z.string().nullable().describe('The date or id. Null for the jobs that have none, or for all jobs'),
    name: z.string().nullable(),
    total: count,
    deliveries: count,
    collections: count,
    late: count,
    statuses: z.object(forEachGroup(count)),
  })
  .meta({ id: 'JobTally' });
type Tally = z.infer<typeof tallySchema>;

export function emptyTally(key: string | null = null, name: string | null = null): Tally {
  return { key, name, total: 0, deliveries: 0, collections: 0, late: 0, statuses: forEachGroup(0) };
}

/** The grouping's key and name as SQL. Those who cannot see the field get one group with neither. */
export function groupColumns({ caller }: Viewer, grouping: Grouping | undefined) {
  const columns = grouping && canSeeField(caller, GROUPINGS[grouping].name) ? GROUPINGS[grouping] : null;
  const read = (field?: string) => sql<string | null>`${field ? columnOf(field) : sql`null::text`}`;
  return { key: read(columns?.key).as('tally_key'), name: read(columns?.name).as('tally_name') };
}

/** Counts the matching jobs in one pass: for each date, vehicle or group, or else all together. */
export async function tallyJobs(viewer: Viewer, filter: JobFilter, grouping?: Grouping): Promise<Tally[]> {
  const { tx, caller } = viewer;
  const { key, name } = groupColumns(viewer, grouping);
  const rows = await selectJobs(tx, caller, filter)
    .select([key, name, 'jobs.status', 'jobs.type'])
    .select([
      sql<number>`count(*)`.as('jobs'),
      sql<number>`count(jobs.vehicle_id)`.as('assigned'),
      sql<number>`count(${latenessOf(caller, tx.now)})`.as('late'),
    ])
    .groupBy(['tally_key', 'tally_name', 'jobs.status', 'jobs.type'])
    .orderBy('tally_key')
    .execute();

  const tallies = new Map<string | null, Tally>();
  for (const { tally_key, tally_name, status, type, jobs, assigned, late } of rows) {
    const tally = tallies.get(tally_key) ?? emptyTally(tally_key, tally_name);
    tallies.set(tally_key, tally);
    tally.total += jobs;
    tally[type === 'Delivery' ? 'deliveries' : 'collections'] += jobs;
    tally.late += late;
    tally.statuses[statusGroup(status, true)] += assigned;
    tally.statuses[statusGroup(status, false)] += jobs - assigned;
  }
  return [...tallies.values()];
}
