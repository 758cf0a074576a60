import type { PaymentMethod } from '@kerbside/domain/cash/cash-fields';
import type { ActionFlag, DriverDeed } from '@kerbside/domain/driver/driver-actions';
import type { DriverDay } from '@kerbside/domain/driver/driver-day';
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { PointGroup } from 'signature_pad';

export interface Credential {
  kerbside_id: string;
  secret: string;
}

/** The day is null until the phone is paired. */
export interface Session extends Credential {
  day: DriverDay | null;
}

/** Bytes, as some browsers cannot store a Blob. */
export interface StoredImage {
  id: string;
  type: string;
  bytes: ArrayBuffer;
}

export interface OutboxEntry {
  id: string;
  /** Given by the store. */
  seq?: number;
  deed: DriverDeed;
  happened_at: string;
  /** Work is only ever sent to the organisation that it was done for. */
  organisation_id: string;
  /** Names the job in a notice after it has left the day. */
  do_number: string | null;
  /** An answered action stays until a newer snapshot shows its effect, so that the screen never jumps back. */
  answered: boolean;
}

export type FileKey = [organisationId: string, actionId: string, fileId: string];

export interface Notice {
  id: string;
  cause: ActionFlag | 'unreadable_image';
  do_number: string | null;
}

export interface ProofDraft {
  name: string;
  note: string;
  reason: string;
  strokes: PointGroup[];
  photos: StoredImage[];
  /** As typed. Absent until the driver changes it. */
  payment?: { amount: string; method: PaymentMethod };
}

export type DraftKey = [jobId: string, kind: 'complete' | 'fail'];

interface Schema extends DBSchema {
  session: { key: 'current'; value: Session };
  actions: { key: number; value: OutboxEntry };
  files: { key: FileKey; value: StoredImage & Pick<OutboxEntry, 'do_number'> };
  notices: { key: string; value: Notice };
  drafts: { key: DraftKey; value: ProofDraft };
}

export type PhoneDatabase = IDBPDatabase<Schema>;

/** An upgrade may only add to this database: it can hold the only copy of a day's proof. */
export function openPhoneDatabase(name = 'kerbside-driver'): Promise<PhoneDatabase> {
  return openDB<Schema>(name, 1, {
    upgrade(database) {
      database.createObjectStore('session');
      database.createObjectStore('actions', { keyPath: 'seq', autoIncrement: true });
      database.createObjectStore('files');
      database.createObjectStore('notices', { keyPath: 'id' });
      database.createObjectStore('drafts');
    },
  });
}
