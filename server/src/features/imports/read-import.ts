import { buffer } from 'node:stream/consumers';
import { MAX_LISTED_REFUSALS } from '@kerbside/domain/imports/import-limits';
import { MAX_JOBS_PER_BATCH } from '@kerbside/domain/jobs/job-limits';
import { ApiError } from '../../platform/errors';
import { message } from '../../platform/messages';
import type { TaskContext } from '../../platform/queue/task';
import { findFile, openFile } from '../files/stored-files';
import { asBuffer, pack } from './batch-content';
import { emptyResult, lockRunningImport } from './import-record';
import { type ImportTask, readImporter, readingTask } from './import-step';
import { readInWorker } from './read-in-worker';
import { readLabels, readOptionsOf } from './read-options';
import { fingerprintOf, skipImported } from './recognise-file';
import { findJobsToDelete, hasUnnumberedRow, listFileJobs } from './replace-jobs';
import { goOn } from './run-next-batch';
import { saveMapping } from './saved-mappings';
import type { ImportResult } from './schemas';
import { failureOf, wordReading } from './word-reading';

const BATCHES_PER_TRANSACTION = 20;

/** An import's first step: it turns the file into stored batches, and writes no job. */
export const readImport: ImportTask = readingTask('read-import', read);

async function read(id: string, { services, inTenant }: TaskContext): Promise<void> {
  const start = await inTenant(async (tx) => {
    const row = await lockRunningImport(tx, id);
    if (!row || row.result) return undefined;
    const actor = await readImporter(tx, row);
    const file = await findFile(tx, row.file_id);
    if (!file) throw new ApiError('not_found', message('imports.noUpload'));
    return {
      row,
      actor,
      file,
      options: await readOptionsOf(tx, actor, row),
      labels: await readLabels(tx, actor, row),
    };
  });
  if (!start) return;
  const { row, actor, file, options, labels } = start;

  const bytes = await buffer(await openFile(services, file));
  const reading = await readInWorker({ bytes, options, refusalLimit: MAX_LISTED_REFUSALS + 1 });
  const inFile = row.replaces ? await listFileJobs(reading) : undefined;
  const missing = inFile ? await inTenant((tx) => findJobsToDelete(tx, actor, row, inFile)) : [];
  const doomed = hasUnnumberedRow(reading) ? [] : missing;
  await storeBatches(inTenant, id, reading.batches, doomed);

  const failure = failureOf(reading, labels);
  const refused = reading.refusedJobs.length;
  const result: ImportResult = {
    ...emptyResult(),
    ...wordReading(reading, MAX_LISTED_REFUSALS, labels),
    total: reading.jobCount + doomed.length,
    refused,
    skipped: refused + reading.leftOut,
  };
  if (doomed.length < missing.length)
    result.warnings.push(message('imports.warning.notDeleted', { count: missing.length }));
  const { outline } = reading;
  const fingerprint = fingerprintOf(row, reading, bytes);

  await inTenant(async (tx) => {
    if ((await lockRunningImport(tx, id))?.result !== null) return;
    if (fingerprint) await skipImported(tx, id, fingerprint, result);
    if (outline && !failure) await saveMapping(tx, actor, row, outline);
    await goOn(tx, row, result, {
      failure,
      fingerprint,
      read_options: JSON.stringify(options),
      outline: outline && JSON.stringify(outline),
    });
  });
}

async function storeBatches(
  inTenant: TaskContext['inTenant'],
  id: string,
  jobs: Uint8Array[],
  doomed: string[],
) {
  const batches = jobs.map((content) => ({
    kind: 'write' as 'write' | 'delete',
    content: asBuffer(content),
  }));
  // Deletions come last, so that an import that is stopped has lost nothing.
  for (let first = 0; first < doomed.length; first += MAX_JOBS_PER_BATCH) {
    batches.push({ kind: 'delete', content: pack(doomed.slice(first, first + MAX_JOBS_PER_BATCH)) });
  }
  const rows = batches.map((batch, number) => ({ ...batch, import_id: id, number }));
  for (let first = 0; first < rows.length; first += BATCHES_PER_TRANSACTION) {
    await inTenant(async (tx) => {
      if ((await lockRunningImport(tx, id))?.result !== null) return;
      // A try that was killed may have left some.
      await tx.db
        .deleteFrom('import_batches')
        .where('import_id', '=', id)
        .where('number', '>=', first)
        .execute();
      await tx.db
        .insertInto('import_batches')
        .values(rows.slice(first, first + BATCHES_PER_TRANSACTION))
        .execute();
    });
  }
}
