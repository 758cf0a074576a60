import { buffer } from 'node:stream/consumers';
import { MAX_LISTED_REFUSALS } from '@kerbside/domain/imports/import-limits';
import { MAX_JOBS_PER_BATCH } from '@kerbside/domain/jobs/job-limits';
import { ApiError } from '../../platform/errors';
import { message } from '../../platform/messages';
import type { TaskContext } from '../../platform/queue/task';
import { findFile, openFile } from '../files/stored-files';
import { emptyResult, lockRunningImport, saveProgress } from './import-record';
import { type ImportTask, importStep, readImporter } from './import-step';
import { READER_LIMITS, readInWorker } from './read-in-worker';
import { readOptionsOf } from './read-options';
import { findJobsToDelete, hasUnnumberedRow, listFileJobs } from './replace-jobs';
import { runNextBatch } from './run-next-batch';
import { failureOf, wordReading } from './word-reading';

/** An import's first step: it turns the file into stored batches, and writes no job. */
export const readImport: ImportTask = {
  name: 'read-import',
  timeoutSeconds: READER_LIMITS.seconds + 30,
  run: importStep(read),
};

async function read(id: string, { services, inTenant }: TaskContext): Promise<void> {
  const start = await inTenant(async (tx) => {
    const row = await lockRunningImport(tx, id);
    if (!row || row.result) return undefined;
    const actor = await readImporter(tx, row);
    return { row, actor, file: await findFile(tx, row.file_id), ...(await readOptionsOf(tx, actor, row)) };
  });
  if (!start) return;
  const { row, actor, file, options, labels } = start;
  if (!file) throw new ApiError('not_found', message('imports.noUpload'));

  const reading = await readInWorker({
    bytes: await buffer(await openFile(services, file)),
    options,
  });
  const inFile = row.replaces ? await listFileJobs(reading) : undefined;
  const missing = inFile ? await inTenant((tx) => findJobsToDelete(tx, actor, row, inFile)) : [];
  const doomed = hasUnnumberedRow(reading) ? [] : missing;

  const batches = reading.batches.map((content) => ({ kind: 'write' as 'write' | 'delete', content }));
  // Deletions come last, so that an import that is stopped has lost nothing.
  for (let first = 0; first < doomed.length; first += MAX_JOBS_PER_BATCH) {
    batches.push({
      kind: 'delete',
      content: JSON.stringify(doomed.slice(first, first + MAX_JOBS_PER_BATCH)),
    });
  }
  for (const [number, batch] of batches.entries()) {
    await inTenant(async (tx) => {
      if ((await lockRunningImport(tx, id))?.result !== null) return;
      await tx.db
        .insertInto('import_batches')
        .values({ ...batch, import_id: id, number })
        .onConflict((conflict) =>
          conflict.columns(['organisation_id', 'import_id', 'number']).doUpdateSet(batch),
        )
        .execute();
    });
  }

  const failure = failureOf(reading, labels);
  const refused = reading.refusedJobs.length;
  const result = {
    ...emptyResult(),
    ...wordReading(reading, MAX_LISTED_REFUSALS, labels),
    total: reading.jobCount + doomed.length,
    refused,
    skipped: refused + reading.leftOut,
  };
  if (doomed.length < missing.length)
    result.warnings.push(message('imports.warning.notDeleted', { count: missing.length }));
  await inTenant(async (tx) => {
    if ((await lockRunningImport(tx, id))?.result !== null) return;
    await saveProgress(tx, row, { status: failure ? 'failed' : 'in_progress', result, failure });
    if (!failure) tx.enqueue(runNextBatch, { import_id: id });
  });
}
