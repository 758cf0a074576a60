import { parentPort, workerData } from 'node:worker_threads';
import { MAX_JOBS_PER_BATCH } from '@kerbside/domain/jobs/job-limits';
import { asBuffer, pack } from './batch-content';
import type { PackedReading, ReaderInput } from './read-in-worker';
import type { FileJob } from './reader/jobs/check-draft';
import { readJobs } from './reader/read-jobs';

const { bytes, options, refusalLimit }: ReaderInput = workerData;
const batches: Buffer[] = [];
const jobs: FileJob[] = [];

const reading = await readJobs(asBuffer(bytes), options, {
  add(job) {
    if (jobs.push(job) === MAX_JOBS_PER_BATCH) batches.push(pack(jobs.splice(0)));
  },
});
if (jobs.length > 0) batches.push(pack(jobs));

const refusals = reading.refusals.slice(0, refusalLimit);
parentPort?.postMessage({ ...reading, refusals, batches } satisfies PackedReading);
