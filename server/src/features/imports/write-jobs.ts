import { STARTING_STATUSES } from '@kerbside/domain/jobs/job-status';
import type { SqlBool } from 'kysely';
import type { Actor } from '../../platform/actor';
import { anyOf } from '../../platform/database/any-of';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import type { JobInput } from '../jobs/changes/read-job-input';
import { createJobs } from '../jobs/create-jobs';
import type { JobResult } from '../jobs/job-result';
import type { JobRow } from '../jobs/tables';
import type { FileJob } from './reader/jobs/check-draft';
import { isReplaced, overwriteJobs } from './replace-jobs';
import { sampleFileJob } from './sample-jobs';
import type { SampleJob } from './schemas';
import { isUntouched } from './started-jobs';
import type { ImportRow } from './tables';
import type { ListedError } from './word-reading';
import { conflictErrors, refusalErrors, startedError } from './word-refusals';

export interface JobOutcome {
  /** A job is spared when it was to be deleted, but work on it has started since. */
  fate: SampleJob['fate'] | 'refused' | 'spared';
  /** Of a job in the file. */
  date?: string;
  errors?: ListedError[];
  sample?(): SampleJob;
}

type ExistingJob = JobRow & { is_untouched: SqlBool };

/** Writes one batch through the jobs feature's use cases. A job that exists changes only in a replacement. */
export async function writeJobs(
  tx: TenantTransaction,
  actor: Actor,
  row: ImportRow,
  jobs: FileJob[],
): Promise<JobOutcome[]> {
  const inputs = jobs.map((job) => toInput(job, row));
  await dropReachedStatuses(tx, actor, inputs);
  const results = await createJobs(tx, actor, inputs, {
    dryRun: row.is_preview,
    anyAttempt: true,
    unsaved: row.is_preview
      ? row.result?.dates.map(({ date, created }) => ({ date, jobs: created }))
      : undefined,
  });
  const existing = await readExisting(
    tx,
    results,
    ({ differingFields }) => row.replaces || differingFields.length > 0,
  );

  const overwrites = existing.flatMap((job, index) =>
    job?.is_untouched && isReplaced(row, job) ? { job, input: inputs[index] ?? {} } : [],
  );
  const overwritten = await overwriteJobs(tx, actor, row, overwrites);

  return jobs.map((job, index): JobOutcome => {
    const date = String(job.values.date);
    const result = results[index];
    const earlier = existing[index];
    const refused = (errors: ListedError[]) => ({ fate: 'refused', date, errors }) as const;
    const taken = (fate: SampleJob['fate'], changed?: string[]) => ({
      fate,
      date,
      sample: () => sampleFileJob(fate, job, earlier, changed),
    });
    if (!result?.error) return taken('created');
    if (!result.existing) return refused(refusalErrors(job, result.error));

    const overwrite = overwritten.get(result.existing.id);
    if (Array.isArray(overwrite)) return taken(overwrite.length > 0 ? 'updated' : 'unchanged', overwrite);
    if (overwrite) return refused(refusalErrors(job, overwrite));
    const { differingFields } = result.existing;
    if (differingFields.length === 0 || !earlier) return taken('unchanged');
    return refused(
      isReplaced(row, earlier) ? [startedError(job)] : conflictErrors(job, earlier, differingFields),
    );
  });
}

function toInput({ values, items }: FileJob, { group_id }: ImportRow): JobInput {
  return { items, ...values, ...(group_id && { group_id, group_name: undefined }) };
}

/** An export says how far each job has got. No new job can start there, but the job itself is no other for it. */
async function dropReachedStatuses(tx: TenantTransaction, actor: Actor, all: JobInput[]): Promise<void> {
  const inputs = all.filter(
    ({ status }) => status && !STARTING_STATUSES.some((starting) => starting === status),
  );
  if (inputs.length === 0) return;
  const plain = inputs.map((input) => ({ ...input, status: undefined }));
  const results = await createJobs(tx, actor, plain, { dryRun: true, anyAttempt: true });
  const ids = results.map((result) => (result.error ? result.existing?.id : undefined));
  const reached = await tx.db
    .selectFrom('jobs')
    .select('id')
    .where('id', '=', anyOf(ids.filter((id) => id !== undefined)))
    .where('status', 'not in', STARTING_STATUSES)
    .execute();
  const reachedIds = new Set<string | undefined>(reached.map(({ id }) => id));
  for (const [index, input] of inputs.entries()) if (reachedIds.has(ids[index])) input.status = undefined;
}

/** For each result, the stored job that it ran into, if that is wanted. */
async function readExisting(
  tx: TenantTransaction,
  results: JobResult[],
  isWanted: (existing: { differingFields: string[] }) => boolean,
): Promise<(ExistingJob | undefined)[]> {
  const ids = results.map((result) =>
    result.error && result.existing && isWanted(result.existing) ? result.existing.id : undefined,
  );
  if (!ids.some(Boolean)) return [];
  const rows = await tx.db
    .selectFrom('jobs')
    .selectAll()
    .select(isUntouched.as('is_untouched'))
    .where('id', '=', anyOf(ids.filter((id) => id !== undefined)))
    // A driver must not start one between this look and its replacement.
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
  const jobs = new Map<string | undefined, ExistingJob>(rows.map((job) => [job.id, job]));
  return ids.map((id) => jobs.get(id));
}
