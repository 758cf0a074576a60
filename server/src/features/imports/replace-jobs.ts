import { setImmediate } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Actor } from '../../platform/actor';
import { anyOf } from '../../platform/database/any-of';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import type { ApiError } from '../../platform/errors';
import type { JobInput } from '../jobs/changes/read-job-input';
import { deleteJobs } from '../jobs/delete-jobs';
import { inScope } from '../jobs/job-access';
import type { JobRow } from '../jobs/tables';
import { updateJobs } from '../jobs/update-jobs';
import { unpack } from './batch-content';
import type { PackedReading } from './read-in-worker';
import type { FileJob } from './reader/jobs/check-draft';
import { sampleDeletedJob } from './sample-jobs';
import { isUntouched } from './started-jobs';
import type { ImportRow } from './tables';
import type { JobOutcome } from './write-jobs';

const PLACE = ['id', 'type', 'date', 'do_number', 'group_id', 'attempt'] as const;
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

/** A row whose D.O. number cannot be read may be any of the day's jobs, so none is known to have gone. */
export function hasUnnumberedRow({ refusedJobs }: PackedReading): boolean {
  return refusedJobs.some(({ doNumber }) => !doNumber);
}

export async function listFileJobs({ batches, refusedJobs }: PackedReading): Promise<FileContents> {
  const dates = new Set<string>();
  const identities = new Set<string>();
  for (const batch of batches) {
    for (const { values } of unpack<FileJob>(batch)) {
      dates.add(String(values.date));
      identities.add(identityOf(values));
    }
    await setImmediate();
  }
  return { dates, identities, refusedNumbers: new Set(refusedJobs.map(({ doNumber }) => doNumber)) };
}

/**
 * A day on which the file has no job is never emptied, and a typo in a job's row does not delete that job. Nor does
 * a reattempt go: it is an earlier day's parcel, which this day's file knows nothing of.
 */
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
    .where('attempt', '=', 1)
    .where(inScope(actor))
    .where(isUntouched)
    .execute();
  const isInFile = (job: Place) => identities.has(identityOf(job)) || refusedNumbers.has(job.do_number);
  return jobs.filter((job) => isReplaced(row, job) && !isInFile(job)).map(({ id }) => id);
}

/** Looks at each job again, as work may have started since the file was read. */
export async function deleteReplacedJobs(
  tx: TenantTransaction,
  actor: Actor,
  row: ImportRow,
  ids: string[],
): Promise<JobOutcome[]> {
  const jobs = await tx.db
    .selectFrom('jobs')
    .select([...PLACE, 'address', 'deliver_to_collect_from', 'items_count'])
    .where('id', '=', anyOf(ids))
    .where('deleted_at', 'is', null)
    .where(isUntouched)
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
  const doomed = jobs.filter((job) => isReplaced(row, job));
  const doomedIds = doomed.map(({ id }) => id);
  const results = await tryOut(tx, row, (trial) => deleteJobs(trial, actor, doomedIds));
  const gone = new Map(doomed.filter((_, index) => !results[index]?.error).map((job) => [job.id, job]));
  return ids.map((id) => {
    const job = gone.get(id);
    return job ? { fate: 'deleted', sample: () => sampleDeletedJob(actor, job) } : { fate: 'spared' };
  });
}

/** Updates in place, so that each job keeps its history, its vehicle and its tracking link. Answers what changed in each. */
export async function overwriteJobs(
  tx: TenantTransaction,
  actor: Actor,
  row: ImportRow,
  entries: { job: JobRow; input: JobInput }[],
): Promise<Map<string, string[] | ApiError>> {
  if (entries.length === 0) return new Map();
  const updates = entries.map(({ job, input }) => ({ id: job.id, input }));
  return tryOut(tx, row, async (trial) => {
    const results = await updateJobs(trial, actor, updates);
    const history = await tx.db
      .selectFrom('job_milestones')
      .select(['job_id', 'changed_fields'])
      .where('action_id', '=', row.action_id)
      .where('job_id', '=', anyOf(updates.map(({ id }) => id)))
      .execute();
    const changed = new Map<string, string[]>();
    for (const { job_id, changed_fields } of history)
      changed.set(job_id, [...(changed.get(job_id) ?? []), ...changed_fields]);
    return new Map(updates.map(({ id }, index) => [id, results[index]?.error ?? changed.get(id) ?? []]));
  });
}

/** A use case alone knows what it would do, so a preview runs it unannounced and takes it back. */
async function tryOut<Result>(
  tx: TenantTransaction,
  { is_preview }: ImportRow,
  work: (tx: TenantTransaction) => Promise<Result>,
): Promise<Result> {
  if (!is_preview) return work(tx);
  await sql`savepoint preview`.execute(tx.db);
  const result = await work({ ...tx, announce() {}, enqueue() {} });
  await sql`rollback to savepoint preview`.execute(tx.db);
  return result;
}
