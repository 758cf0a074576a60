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

/** Replaces the snapshot, and with it the answered actions whose effect it now shows. Drafts last a day. */
export async function fetchDay(database: PhoneDatabase, session: Session): Promise<void> {
  const shown = (await database.getAll('actions')).filter(({ answered }) => answered);
  const day = await driverClient.day(session.secret);

  const transaction = database.transaction(['session', 'actions', 'drafts'], 'readwrite');
  const sessions = transaction.objectStore('session');
  if ((await sessions.get('current'))?.secret !== session.secret) return;
  const drafts = transaction.objectStore('drafts');
  const isNewDay = session.day !== null && session.day.date !== day.date;
  const abandoned = isNewDay ? await drafts.getAllKeys() : [];
  await Promise.all([
    transaction.done,
    ...abandoned.map((key) => drafts.delete(key)),
    sessions.put({ ...session, day }, 'current'),
    ...shown.map(({ seq = 0 }) => transaction.objectStore('actions').delete(seq)),
  ]);
}
