import type { Field, FieldValue } from '@kerbside/domain/fields/field';
import { isNumeric } from '@kerbside/domain/fields/field';
import { ITEM_FIELDS } from '@kerbside/domain/jobs/item-fields';
import { JOB_FIELDS } from '@kerbside/domain/jobs/job-fields';
import { unpack } from './batch-content';
import { type ReaderInput, readInWorker } from './read-in-worker';
import type { FileJob } from './reader/jobs/check-draft';
import { failureOf, summarise, wordReading } from './word-reading';

/** The jobs and every refusal that a file holds, without a database. */
export async function checkFile(input: ReaderInput) {
  const reading = await readInWorker(input);
  const failure = failureOf(reading);
  const { jobCount: read, refusedJobs, leftOut } = reading;
  const jobs = reading.batches.flatMap(unpack<FileJob>);

  return {
    status: failure ? 'failed' : 'success',
    message: failure ?? summarise({ read, refused: refusedJobs.length, leftOut }),
    jobs: jobs.map(({ values, items = [] }) => ({
      ...withNumbers(values, JOB_FIELDS),
      items: items.map((item) => withNumbers(item, ITEM_FIELDS)),
    })),
    refused_rows: refusedJobs.flatMap(({ rows }) => rows).sort((a, b) => a - b),
    skipped: refusedJobs.length + leftOut,
    ...wordReading(reading, Number.POSITIVE_INFINITY),
  };
}

function withNumbers(values: Record<string, FieldValue>, fields: Record<string, Field>) {
  const entries = Object.entries(values).map(([name, value]): [string, FieldValue] => {
    const field = fields[name];
    return [name, value !== null && field && isNumeric(field) ? Number(value) : value];
  });
  return Object.fromEntries(entries);
}
