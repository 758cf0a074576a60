import { parentPort, workerData } from 'node:worker_threads';
import { MAX_JOBS_PER_BATCH } from '@kerbside/domain/jobs/job-limits';
import type { PackedReading, ReaderInput } from './read-in-worker';
import { readJobs } from './reader/read-jobs';

const { bytes, options }: ReaderInput = workerData;
const { jobs, ...rest } = await readJobs(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), options);

const batches: string[] = [];
for (let start = 0; start < jobs.length; start += MAX_JOBS_PER_BATCH) {
  batches.push(JSON.stringify(jobs.slice(start, start + MAX_JOBS_PER_BATCH)));
}
parentPort?.postMessage({ ...rest, jobCount: jobs.length, batches } satisfies PackedReading);
