import { type ActionResult, MAX_ACTIONS_PER_BATCH } from '@kerbside/domain/driver/driver-actions';
import { driverClient } from '../server/driver-client';
import type { OutboxEntry, PhoneDatabase } from '../storage/phone-database';

/** Sends an organisation's unanswered actions, oldest first. Rejects at the first batch that gets no answer. */
export async function sendActions(
  database: PhoneDatabase,
  secret: string,
  organisationId: string,
): Promise<void> {
  const waiting = (await database.getAll('actions')).filter(
    (entry) => !entry.answered && entry.organisation_id === organisationId,
  );
  for (let start = 0; start < waiting.length; start += MAX_ACTIONS_PER_BATCH) {
    const batch = waiting.slice(start, start + MAX_ACTIONS_PER_BATCH);
    const results = await driverClient.send(secret, {
      sent_at: new Date().toISOString(),
      actions: batch.map(({ id, seq = 0, happened_at, deed }) => ({ id, seq, happened_at, ...deed })),
    });
    await keepAnswers(database, batch, results);
  }
}

async function keepAnswers(database: PhoneDatabase, batch: OutboxEntry[], results: ActionResult[]) {
  const transaction = database.transaction(['actions', 'notices'], 'readwrite');
  const actions = transaction.objectStore('actions');
  const writes: Promise<unknown>[] = [transaction.done];

  for (const entry of batch) {
    const result = results.find(({ id }) => id === entry.id);
    if (!result) continue;
    const { id, seq = 0, deed, do_number } = entry;
    // A position or a flagged action has no effect to wait for.
    const isSettled = deed.kind === 'position' || result.flag;
    writes.push(isSettled ? actions.delete(seq) : actions.put({ ...entry, answered: true }));
    if (result.flag && (deed.kind === 'complete' || deed.kind === 'fail')) {
      writes.push(transaction.objectStore('notices').put({ id, do_number, cause: result.flag }));
    }
  }
  await Promise.all(writes);
}
