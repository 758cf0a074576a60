import { setImmediate } from 'node:timers/promises';
import { STARTING_STATUSES } from '@kerbside/domain/jobs/job-status';
import { sql } from 'kysely';
import type { Actor } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import type { ApiError } from '../../platform/errors';
import type { JobInput } from '../jobs/changes/read-job-input';
import { deleteJobs } from '../jobs/delete-jobs';
import { inScope } from '../jobs/job-access';
import type { JobRow } from '../jobs/tables';
import { updateJobs } from '../jobs/update-jobs';
import { type PackedReading, unpackBatch } from './read-in-worker';
import type { ImportRow } from './tables';

const PLACE = ['id', 'type', 'date', 'do_number', 'group_id', 'status'] as const;
type Place = Pick<JobRow, (typeof PLACE)[number]>;

interface FileContents {
  dates: Set<string>;
  identities: Set<string>;
  refusedNumbers: Set<string | undefined>;
}

const identityOf = (job: Partial<Record<'type' | 'date' | 'do_number', unknown>>) =>
  `${job.type} ${job.date} ${job.do_number}`;

/** Whether a job lies in the group, the type and the day that this import replaces. */
export function isReplaced({ replaces, group_id, type, date }: ImportRow, job: Place): boolean {
  return (
    replaces &&
    job.group_id === group_id &&
    (type ?? job.type) === job.type &&
    (date ?? job.date) === job.date
  );
}

export function isUnstarted({ status }: Place): boolean {
  return STARTING_STATUSES.some((starting) => starting === status);
}

/** A row whose D.O. number cannot be read may be any of the day's jobs, so none is known to have gone. */
export function hasUnnumberedRow({ refusedJobs }: PackedReading): boolean {
  return refusedJobs.some(({ doNumber }) => !doNumber);
}

export async function listFileJobs({ batches, refusedJobs }: PackedReading): Promise<FileContents> {
  const dates = new Set<string>();
  const identities = new Set<string>();
  for (const batch of batches) {
    for (const { values } of unpackBatch(batch)) {
      dates.add(String(values.date));
      identities.add(identityOf(values));
    }
    await setImmediate();
  }
  return { dates, identities, refusedNumbers: new Set(refusedJobs.map(({ doNumber }) => doNumber)) };
}

/** A day on which the file has no job is never emptied, and a typo in a job's row does not delete that job. */
export async function findJobsToDelete(
  tx: TenantTransaction,
  actor: Actor,
  row: ImportRow,
  { dates, identities, refusedNumbers }: FileContents,
): Promise<string[]> {
  const jobs = await tx.db
    .selectFrom('jobs')
    .select(PLACE)
    .where('date', '=', sql<string>`any(${[...dates]}::date[])`)
    .where('deleted_at', 'is', null)
    .where(inScope(actor))
    .execute();
  const isInFile = (job: Place) => identities.has(identityOf(job)) || refusedNumbers.has(job.do_number);
  return jobs.filter((job) => isReplaced(row, job) && isUnstarted(job) && !isInFile(job)).map(({ id }) => id);
}

/** Looks at each job again, as work may have started since the file was read. Answers how many went. */
export async function deleteReplacedJobs(
  tx: TenantTransaction,
  actor: Actor,
  row: ImportRow,
  ids: string[],
): Promise<number> {
  const jobs = await tx.db
    .selectFrom('jobs')
    .select(PLACE)
    .where('id', 'in', ids)
    .where('deleted_at', 'is', null)
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
  const doomed = jobs.filter((job) => isReplaced(row, job) && isUnstarted(job)).map(({ id }) => id);
  if (row.is_preview) return doomed.length;
  return (await deleteJobs(tx, actor, doomed)).filter(({ error }) => !error).length;
}

type Overwrite = 'updated' | 'unchanged' | ApiError;

/** Updates in place, so that each job keeps its history, its vehicle and its tracking link. */
export async function overwriteJobs(
  tx: TenantTransaction,
  actor: Actor,
  row: ImportRow,
  entries: { job: JobRow; input: JobInput }[],
): Promise<Map<string, Overwrite>> {
  if (entries.length === 0) return new Map();
  // The use case alone knows what would change, so a preview runs it unannounced and takes it back.
  if (row.is_preview) await sql`savepoint preview`.execute(tx.db);
  const results = await updateJobs(
    row.is_preview ? { ...tx, announce() {}, enqueue() {} } : tx,
    actor,
    entries.map(({ job, input }) => ({ id: job.id, input })),
  );
  const ids = entries.map(({ job }) => job.id);
  const after = await tx.db.selectFrom('jobs').select(['id', 'version']).where('id', 'in', ids).execute();
  if (row.is_preview) await sql`rollback to savepoint preview`.execute(tx.db);

  const versions = new Map(after.map(({ id, version }) => [id, version]));
  return new Map(
    entries.map(({ job }, index): [string, Overwrite] => [
      job.id,
      results[index]?.error ?? (versions.get(job.id) === job.version ? 'unchanged' : 'updated'),
    ]),
  );
}
