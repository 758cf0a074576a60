import { isProofDeed } from '@kerbside/domain/driver/driver-actions';
import { findChanges, mergeChange } from '../changes/find-changes';
import { driverClient } from '../server/driver-client';
import type { PhoneDatabase, Session } from '../storage/phone-database';

/** The stored session, or a new unpaired one with a fresh Kerbside ID. */
export async function ensureSession(database: PhoneDatabase): Promise<Session> {
  const stored = await database.get('session', 'current');
  if (stored) return stored;
  const { kerbside_id, secret } = await driverClient.register();

  // Another tab may have registered meanwhile, and its ID may already be on the dispatcher's screen.
  const { store, done } = database.transaction('session', 'readwrite');
  const session = (await store.get('current')) ?? { kerbside_id, secret, day: null };
  await Promise.all([store.put(session, 'current'), done]);
  return session;
}

/** Drops a revoked secret and its day. The outbox stays. */
export async function forgetSession(database: PhoneDatabase, secret: string): Promise<void> {
  const { store, done } = database.transaction('session', 'readwrite');
  if ((await store.get('current'))?.secret === secret) await store.delete('current');
  await done;
}

/**
 * Replaces the snapshot, and with it the answered actions whose effect it now shows, and notes what else is different.
 * Drafts last a day, but for a stop or a checklist that is still on the list.
 */
export async function fetchDay(database: PhoneDatabase, session: Session): Promise<void> {
  const entries = await database.getAll('actions');
  const shown = entries.filter(({ answered }) => answered);
  const ownJobIds = new Set(
    entries.map(({ deed }) => (isProofDeed(deed) || deed.kind === 'undo') && deed.job_id),
  );
  const day = await driverClient.day(session.secret);

  const transaction = database.transaction(['session', 'actions', 'drafts', 'changes'], 'readwrite');
  const sessions = transaction.objectStore('session');
  const stored = await sessions.get('current');
  if (stored?.secret !== session.secret) return;
  const drafts = transaction.objectStore('drafts');
  const changes = transaction.objectStore('changes');
  const sameDay = stored.day?.date === day.date ? stored.day : null;
  const old = stored.day && !sameDay ? await drafts.getAllKeys() : [];
  const listed = new Set([...day.stops, ...(day.checklists ?? [])].map(({ id }) => id));
  const unseen = new Map((await changes.getAll()).map((change) => [change.id, change]));
  await Promise.all([
    transaction.done,
    ...old.filter(([id]) => !listed.has(id)).map((key) => drafts.delete(key)),
    ...(sameDay
      ? findChanges(sameDay, day, ownJobIds).map((change) =>
          changes.put(mergeChange(unseen.get(change.id), change)),
        )
      : [changes.clear()]),
    sessions.put({ ...session, day }, 'current'),
    ...shown.map(({ seq = 0 }) => transaction.objectStore('actions').delete(seq)),
  ]);
}
