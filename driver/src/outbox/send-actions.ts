import {
  type ActionFlag,
  type ActionResult,
  isProofDeed,
  MAX_ACTIONS_PER_BATCH,
} from '@kerbside/domain/driver/driver-actions';
import { driverClient } from '../server/driver-client';
import type { Notice, OutboxEntry, PhoneDatabase } from '../storage/phone-database';

/** Proofs with many items are long, and a weak link must get a whole batch through before it times out. */
const MAX_BATCH_CHARACTERS = 100_000;

/** Removes the next batch from the front of the list. */
function takeBatch(waiting: OutboxEntry[]): OutboxEntry[] {
  let characters = 0;
  const end = waiting.findIndex(({ deed }, index) => {
    characters += JSON.stringify(deed).length;
    return index === MAX_ACTIONS_PER_BATCH || (index > 0 && characters > MAX_BATCH_CHARACTERS);
  });
  return waiting.splice(0, end < 0 ? waiting.length : end);
}

/** Sends an organisation's unanswered actions, oldest first. Rejects at the first batch that gets no answer. */
export async function sendActions(
  database: PhoneDatabase,
  secret: string,
  organisationId: string,
): Promise<void> {
  const waiting = (await database.getAll('actions')).filter(
    (entry) => !entry.answered && entry.organisation_id === organisationId,
  );
  while (waiting.length > 0) {
    const batch = takeBatch(waiting);
    const results = await driverClient.send(secret, {
      sent_at: new Date().toISOString(),
      actions: batch.map(({ id, seq = 0, happened_at, deed }) => ({ id, seq, happened_at, ...deed })),
    });
    await keepAnswers(database, batch, results);
  }
}

/** A driver is told of a flag only where something that they did at a door or the depot has not counted. */
function causeToTell({ deed }: OutboxEntry, flag: ActionFlag): Notice['cause'] | null {
  if (deed.kind === 'vehicle_check') return 'check_refused';
  if (deed.kind === 'end_day' && flag === 'check_due') return flag;
  if (isProofDeed(deed) || flag === 'wrong_code' || flag === 'too_late') return flag;
  return deed.kind === 'undo' || (deed.kind === 'pick_up' && deed.payload.step !== 'head_to')
    ? 'other'
    : null;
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
    const cause = result.flag && causeToTell(entry, result.flag);
    if (cause) writes.push(transaction.objectStore('notices').put({ id, do_number, cause }));
  }
  await Promise.all(writes);
}
