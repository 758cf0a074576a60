import type { PaymentMethod } from '@kerbside/domain/cash/cash-fields';
import type { ActionFlag, DriverDeed, ProofDeed } from '@kerbside/domain/driver/driver-actions';
import type { DriverDay } from '@kerbside/domain/driver/driver-day';
import type { Stroke } from '@kerbside/domain/tracking/contactless';
import type { CheckStage } from '@kerbside/domain/vehicle-checks/checklist';
import type { CheckAnswer, DriverChecklist } from '@kerbside/domain/vehicle-checks/driver-checklist';
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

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
  cause: ActionFlag | 'unreadable_image' | 'check_refused' | 'other';
  do_number: string | null;
}

/** Something that the office did to the day, until the driver has seen it. */
export interface OfficeChange {
  /** The job's or the hand-over's. */
  id: string;
  kind: 'added' | 'removed' | 'changed' | 'reopened' | 'closed' | 'reordered' | 'hand_over';
  /** A D.O. number, or the other van's name. */
  name: string;
  fields: string[];
}

/** An outcome that may still be taken back. Its time is the phone's own, so a wrong clock does no harm. */
export interface Undoable {
  job_id: string;
  action_id: string;
  kind: ProofDeed['kind'];
  happened_at: string;
}

/** An item with no `rejected` is accepted whole. */
export interface ItemDraft {
  rejected?: string;
  reason?: string;
  serial_numbers?: string[];
}

/** Numbers are as they were typed. What is optional is absent until the driver changes it. */
export interface ProofDraft {
  name: string;
  note: string;
  reason: string;
  strokes: Stroke[];
  /** The last contactless signature that was taken in, so that one that is cleared does not come back. */
  signing_request_id?: string;
  photos: StoredImage[];
  payment?: { amount: string; method: PaymentMethod };
  items?: Partial<Record<string, ItemDraft>>;
  scanned_parcels?: number[];
  serial_number?: string;
  pin?: string;
  compartment?: string;
  temperature?: string;
  hold_time?: string;
  goods_service_rating?: number;
  driver_rating?: number;
  customer_feedback?: string;
}

export interface CheckDraft {
  checklist: DriverChecklist;
  /** The day that the phone held when it was begun. */
  date: string;
  /** By the phone's own clock, in milliseconds. */
  changedAt: number;
  answers: CheckAnswer[];
  /** By the item's id. */
  photos: Partial<Record<string, StoredImage[]>>;
}

/** A job's or a checklist's id. A `confirmed` draft is kept while its outcome can be undone. */
type DraftKey = [id: string, kind: ProofDeed['kind'] | 'confirmed' | CheckStage];

export const checkDraftKey = (checklistId: string, stage: CheckStage): DraftKey => [checklistId, stage];

interface Schema extends DBSchema {
  session: { key: 'current'; value: Session };
  actions: { key: number; value: OutboxEntry };
  files: { key: FileKey; value: StoredImage & Pick<OutboxEntry, 'do_number'> };
  notices: { key: string; value: Notice };
  changes: { key: string; value: OfficeChange };
  undoables: { key: string; value: Undoable };
  drafts: { key: DraftKey; value: ProofDraft | CheckDraft };
}

export type PhoneDatabase = IDBPDatabase<Schema>;

/** An upgrade may only add to this database: it can hold the only copy of a day's proof. */
export function openPhoneDatabase(name = 'kerbside-phone'): Promise<PhoneDatabase> {
  return openDB<Schema>(name, 1, {
    upgrade(database) {
      database.createObjectStore('session');
      database.createObjectStore('actions', { keyPath: 'seq', autoIncrement: true });
      database.createObjectStore('files');
      database.createObjectStore('notices', { keyPath: 'id' });
      database.createObjectStore('changes', { keyPath: 'id' });
      database.createObjectStore('undoables', { keyPath: 'job_id' });
      database.createObjectStore('drafts');
    },
  });
}
