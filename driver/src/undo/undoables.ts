import { isProofDeed } from '@kerbside/domain/driver/driver-actions';
import { DRIVER_UNDO_MINUTES } from '@kerbside/domain/driver/pod-settings';
import type { OutboxEntry, PhoneDatabase, ProofDraft, Undoable } from '../storage/phone-database';

export function millisecondsLeft({ happened_at }: Undoable): number {
  return Date.parse(happened_at) + DRIVER_UNDO_MINUTES * 60_000 - Date.now();
}

/** Keeps an outcome's form while it can be undone, and gives it back when it is: nobody should sign twice. */
export async function trackUndoables(
  database: PhoneDatabase,
  { id, deed, happened_at }: OutboxEntry,
  draft: ProofDraft | undefined,
): Promise<void> {
  if (deed.kind !== 'undo' && !isProofDeed(deed)) return;
  const { job_id } = deed;
  for (const undoable of await database.getAll('undoables')) {
    const isThisJob = undoable.job_id === job_id;
    if (!isThisJob && millisecondsLeft(undoable) > 0) continue;
    const confirmed =
      isThisJob && deed.kind === 'undo' && (await database.get('drafts', [job_id, 'confirmed']));
    await database.delete('undoables', undoable.job_id);
    await database.delete('drafts', [undoable.job_id, 'confirmed']);
    if (confirmed) await database.put('drafts', confirmed, [job_id, undoable.kind]);
  }
  if (deed.kind === 'undo') return;
  await database.put('undoables', { job_id, action_id: id, kind: deed.kind, happened_at });
  if (draft) await database.put('drafts', draft, [job_id, 'confirmed']);
}
