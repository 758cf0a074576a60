import type { JobValues } from '@kerbside/domain/jobs/check-job';
import type { FileJob } from '../reader/jobs/check-draft';
import { type ReadOptions, readJobs } from '../reader/read-jobs';

/** Reads a file as an account with the default settings would, and gives the reading in short. */
export async function read(bytes: Buffer, options: Partial<ReadOptions> = {}) {
  const jobs: FileJob[] = [];
  const all = { dateFormat: 'YYYY-MM-DD', timeZone: 'UTC', ...options } as const;
  const reading = await readJobs(bytes, all, { add: (job) => jobs.push(job) });
  const cause = (key: string) => key.split('.').at(-1);
  return {
    ...reading,
    jobs: jobs.map(({ values, items }) => ({ ...withoutBlanks(values), ...(items && { items }) })),
    refusals: reading.refusals.map(({ row, field, key }) => [row, field, cause(key)]),
    error: reading.error && cause(reading.error.key),
    warnings: reading.warnings.map(({ key, params }) => ({ cause: cause(key), ...params })),
  };
}

function withoutBlanks(values: JobValues): JobValues {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== null));
}
