import { MAX_JOBS_PER_BATCH } from '@kerbside/domain/jobs/job-limits';
import { ApiError, type ErrorCode, type FieldError } from '../../platform/errors';
import { BatchError } from '../../platform/http/batch-error';
import { message } from '../../platform/messages';
import type { Services } from '../../platform/services';
import type { JobResult } from '../jobs/job-result';
import type { Finding, FoundJob } from './find-jobs';

export function checkEntries({ config }: Services, entries: unknown[]): void {
  const limit = config.apiLimits.jobsPerCall;
  if (entries.length === 0) throw new ApiError('invalid_data', message('publicApi.emptyBatch'));
  if (entries.length > limit) throw new ApiError('invalid_data', message('jobs.tooMany', { limit }));
}

/** The operator may allow a call more jobs than a use case takes at once. */
export async function inBatches<Entry>(entries: Entry[], act: (batch: Entry[]) => Promise<JobResult[]>) {
  const results: JobResult[] = [];
  for (let start = 0; start < entries.length; start += MAX_JOBS_PER_BATCH)
    results.push(...(await act(entries.slice(start, start + MAX_JOBS_PER_BATCH))));
  return results;
}

/** Acts on the entries whose jobs were found, and answers for every entry in order. */
export async function actOnFound<Entry>(
  entries: Entry[],
  findings: Finding[],
  act: (batch: { job: FoundJob; entry: Entry }[]) => Promise<JobResult[]>,
): Promise<Finding[]> {
  const found = entries.flatMap((entry, index) => {
    const job = findings[index];
    return job && !job.error ? { job, entry, index } : [];
  });
  const results = await inBatches(found, act);
  const outcomes = [...findings];
  for (const [place, { index }] of found.entries()) {
    const error = results[place]?.error;
    if (error) outcomes[index] = { error };
  }
  return outcomes;
}

/** An entry's own keys, with its first fault beside them and all its faults under `errors`. */
function toErrorRow(entry: object, index: number, { code, message: text, errors }: ApiError) {
  const faults: FieldError[] = errors ?? [{ field: 'base', codes: [code], message: text }];
  return { ...entry, index, ...(faults[0] as FieldError), errors: faults };
}

interface Batch<Row> {
  code: ErrorCode;
  /** What to repeat of each entry, should it be refused. */
  entries: object[];
  results: { error?: ApiError }[];
  data: Row[];
}

/** A batch in which nothing was done is refused outright, and so does not use up its `Idempotency-Key`. */
export function answerBatch<Row>({ code, entries, results, data }: Batch<Row>): { data: Row[] } {
  const errors = results.flatMap(({ error }, index) =>
    error ? toErrorRow(entries[index] ?? {}, index, error) : [],
  );
  if (errors.length === 0) return { data };
  const refusal = new BatchError(
    code,
    message('publicApi.someRefused', { count: errors.length }),
    errors,
    data,
  );
  if (data.length === 0) throw refusal;
  return { ...refusal.toJSON(), data };
}
