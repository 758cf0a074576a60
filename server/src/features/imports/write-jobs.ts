import type { Actor } from '../../platform/actor';
import { anyOf } from '../../platform/database/any-of';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import type { JobInput } from '../jobs/changes/read-job-input';
import { createJobs } from '../jobs/create-jobs';
import type { JobResult } from '../jobs/job-result';
import type { JobRow } from '../jobs/tables';
import type { FileJob } from './reader/check-draft';
import { isReplaced, isUnstarted, overwriteJobs } from './replace-jobs';
import type { ImportRow } from './tables';
import type { ListedError } from './word-reading';
import { conflictErrors, refusalErrors, startedError } from './word-refusals';

export interface JobOutcome {
  fate: 'created' | 'updated' | 'unchanged' | 'refused';
  date: string;
  errors?: ListedError[];
}

/** Writes one batch through the jobs feature's use cases. A job that exists changes only in a replacement. */
export async function writeJobs(
  tx: TenantTransaction,
  actor: Actor,
  row: ImportRow,
  jobs: FileJob[],
): Promise<JobOutcome[]> {
  const inputs = jobs.map((job) => toInput(job, row));
  const results = await createJobs(tx, actor, inputs, { dryRun: row.is_preview });
  const stored = await readExisting(tx, results);
  const existing = results.map((result) => (result.error ? stored.get(result.existing?.id) : undefined));

  const overwrites = existing.flatMap((job, index) =>
    job && isReplaced(row, job) && isUnstarted(job) ? { job, input: inputs[index] ?? {} } : [],
  );
  const overwritten = await overwriteJobs(tx, actor, row, overwrites);

  return jobs.map((job, index): JobOutcome => {
    const date = String(job.values.date);
    const refused = (errors: ListedError[]) => ({ fate: 'refused', date, errors }) as const;
    const result = results[index];
    const earlier = existing[index];
    if (!result?.error) return { fate: 'created', date };
    if (!earlier || !result.existing) return refused(refusalErrors(job, result.error));

    const overwrite = overwritten.get(earlier.id);
    if (typeof overwrite === 'string') return { fate: overwrite, date };
    if (overwrite) return refused(refusalErrors(job, overwrite));
    const { differingFields } = result.existing;
    if (differingFields.length === 0) return { fate: 'unchanged', date };
    return refused(
      isReplaced(row, earlier) ? [startedError(job)] : conflictErrors(job, earlier, differingFields),
    );
  });
}

function toInput({ values, items }: FileJob, { group_id }: ImportRow): JobInput {
  return { ...values, items, ...(group_id && { group_id, group_name: undefined }) };
}

async function readExisting(
  tx: TenantTransaction,
  results: JobResult[],
): Promise<Map<string | undefined, JobRow>> {
  const ids = results.flatMap((result) => (result.error && result.existing?.id) ?? []);
  if (ids.length === 0) return new Map();
  const rows = await tx.db
    .selectFrom('jobs')
    .selectAll()
    .where('id', '=', anyOf(ids))
    // A driver must not start one between this look and its replacement.
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
  return new Map(rows.map((job) => [job.id, job]));
}
