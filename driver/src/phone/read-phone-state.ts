import type { DriverDay } from '@kerbside/domain/driver/driver-day';
import { overlayOutbox } from '../outbox/overlay-outbox';
import type { Notice, OfficeChange, PhoneDatabase, Session, Undoable } from '../storage/phone-database';

export interface StoredState {
  session: Session | null;
  /** The snapshot with the outbox laid over it; null until the phone is paired. */
  day: DriverDay | null;
  /** Actions of the driver's that have not reached the server with all their images. Positions do not count. */
  unsent: number;
  /** The same, for an organisation that the phone is not paired with now. */
  held: number;
  notices: Notice[];
  changes: OfficeChange[];
  undoables: Undoable[];
}

export async function readPhoneState(database: PhoneDatabase): Promise<StoredState> {
  const transaction = database.transaction([
    'session',
    'actions',
    'files',
    'notices',
    'changes',
    'undoables',
  ]);
  const [session = null, entries, fileKeys, notices, changes, undoables] = await Promise.all([
    transaction.objectStore('session').get('current'),
    transaction.objectStore('actions').getAll(),
    transaction.objectStore('files').getAllKeys(),
    transaction.objectStore('notices').getAll(),
    transaction.objectStore('changes').getAll(),
    transaction.objectStore('undoables').getAll(),
  ]);
  const work = entries.filter(({ deed }) => deed.kind !== 'position');
  const ownerOfUnsent = new Map([
    ...work.filter(({ answered }) => !answered).map((entry) => [entry.id, entry.organisation_id] as const),
    ...fileKeys.map(([organisationId, actionId]) => [actionId, organisationId] as const),
  ]);
  const snapshot = session?.day ?? null;
  const unsent = [...ownerOfUnsent.values()].filter((owner) => owner === snapshot?.organisation.id).length;

  return {
    session,
    day:
      snapshot &&
      overlayOutbox(
        snapshot,
        work.filter((entry) => entry.organisation_id === snapshot.organisation.id),
      ),
    unsent,
    held: ownerOfUnsent.size - unsent,
    notices,
    changes,
    undoables,
  };
}
