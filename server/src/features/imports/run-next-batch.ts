import { MAX_LISTED_REFUSALS } from '@kerbside/domain/imports/import-limits';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { lockRunningImport, saveProgress } from './import-record';
import { type ImportTask, importStep, readImporter } from './import-step';
import { unpackBatch } from './read-in-worker';
import { deleteReplacedJobs } from './replace-jobs';
import type { ImportResult } from './schemas';
import { addErrors } from './word-reading';
import { type JobOutcome, writeJobs } from './write-jobs';

const MAX_LISTED_DATES = 366;

/**
 * Carries out one batch. Its jobs, its removal, the progress and the entry for the next batch commit
 * together, so after a kill the import goes on from the first batch that is left.
 */
export const runNextBatch: ImportTask = {
  name: 'run-import-batch',
  timeoutSeconds: 20,
  run: importStep((id, { inTenant }) => inTenant((tx) => run(tx, id))),
};

async function run(tx: TenantTransaction, id: string): Promise<void> {
  const row = await lockRunningImport(tx, id);
  if (!row?.result) return;
  const { result } = row;
  const batch = await takeBatch(tx, id);
  const actor = await readImporter(tx, row);

  if (batch?.kind === 'write')
    addOutcomes(result, await writeJobs(tx, actor, row, unpackBatch(batch.content)));
  if (batch?.kind === 'delete') {
    const ids: string[] = JSON.parse(batch.content);
    result.deleted += await deleteReplacedJobs(tx, actor, row, ids);
    result.processed += ids.length;
  }

  const isDone = !batch || result.processed >= result.total;
  await saveProgress(tx, row, { status: isDone ? 'success' : 'in_progress', result });
  if (!isDone) tx.enqueue(runNextBatch, { import_id: id });
}

function takeBatch(tx: TenantTransaction, id: string) {
  const first = tx.db
    .selectFrom('import_batches')
    .select('number')
    .where('import_id', '=', id)
    .orderBy('number')
    .limit(1);
  return tx.db
    .deleteFrom('import_batches')
    .where('import_id', '=', id)
    .where('number', '=', first)
    .returning(['kind', 'content'])
    .executeTakeFirst();
}

function addOutcomes(result: ImportResult, outcomes: JobOutcome[]): void {
  const days = new Map(result.dates.map(({ date, jobs }) => [date, jobs]));
  for (const { fate, date } of outcomes) {
    result[fate] += 1;
    if (fate === 'refused') result.skipped += 1;
    else days.set(date, (days.get(date) ?? 0) + 1);
  }
  result.processed += outcomes.length;
  result.dates = [...days]
    .map(([date, jobs]) => ({ date, jobs }))
    .sort((a, b) => a.date.localeCompare(b.date))
    .slice(0, MAX_LISTED_DATES);
  addErrors(
    result,
    outcomes.flatMap(({ errors = [] }) => errors),
    MAX_LISTED_REFUSALS,
  );
}
