// A phone may replay these shapes after weeks without signal or an update, so they only ever grow:
// add kinds and optional fields, and never rename, remove or tighten one.
import type { PaymentMethod } from '../cash/cash-fields';
import { PROOF_FLAGS } from '../jobs/job-history';
import type { PickUpStep } from '../jobs/pick-up';
import type { CheckPayload } from '../vehicle-checks/driver-checklist';

export const MAX_ACTIONS_PER_BATCH = 200;
/** The largest signature or photo that the server takes. */
export const MAX_DRIVER_FILE_BYTES = 10_000_000;
export const MAX_SERIAL_NUMBERS_PER_ITEM = 100;
export const MAX_RATING = 5;

export interface Place {
  lat: number;
  lng: number;
  /** Metres. */
  accuracy?: number | null;
}

interface ProofPayload {
  note?: string | null;
  /** Files are uploaded apart, before or after the action, under these UUIDs. */
  photo_file_ids?: string[];
  location?: Place | null;
}

/** Carries the name and quantity that the driver saw, as the office may have changed the item since. */
export interface ItemPayload {
  id: string;
  name: string | null;
  /** A decimal. An item without one is accepted or rejected whole. */
  quantity: string | null;
  reject_quantity?: string | null;
  reject_reason?: string | null;
  serial_numbers?: string[];
}

export interface CompletePayload extends ProofPayload {
  /** Who received or handed over the goods. */
  name?: string | null;
  signature_file_id?: string | null;
  /** Money taken at the door. The amount is a decimal in the organisation's currency. */
  payment?: { amount: string; method: PaymentMethod } | null;
  items?: ItemPayload[];
  /** For a job that has no items. */
  serial_number?: string | null;
  /** Every parcel's label was scanned at the door. */
  is_scanned?: boolean;
  pin?: string | null;
  /** The parcel went into, or came out of, this booking's locker. `pin` is then the driver's own. */
  locker?: { booking_id: string; compartment?: string | null } | null;
  /** Degrees Celsius, as a decimal. */
  temperature?: string | null;
  /** Minutes. */
  hold_time?: number | null;
  goods_service_rating?: number | null;
  driver_rating?: number | null;
  customer_feedback?: string | null;
}

export interface FailPayload extends ProofPayload {
  reason: string;
}

export interface PositionPayload extends Place {
  /** Degrees clockwise from north. */
  heading?: number | null;
  /** Kilometres an hour. */
  speed?: number | null;
  /** Percent. */
  battery?: number | null;
}

export type ProofDeed =
  | { kind: 'complete'; job_id: string; payload: CompletePayload }
  | { kind: 'fail'; job_id: string; payload: FailPayload };

/** What the driver did. */
export type DriverDeed =
  | ProofDeed
  | { kind: 'check_in'; job_id: null; payload: { code: string } }
  | { kind: 'vehicle_check'; job_id: null; payload: CheckPayload }
  | { kind: 'load'; job_id: string; payload: { parcel: number } }
  | { kind: 'pick_up'; job_id: string; payload: { step: PickUpStep; reason?: string | null } }
  | { kind: 'hand_over'; job_id: null; payload: { hand_over_id: string } }
  | { kind: 'head_to'; job_id: string; payload: Record<string, never> }
  | { kind: 'arrive'; job_id: string; payload: { location?: Place | null } }
  | { kind: 'undo'; job_id: string; payload: { action_id: string } }
  | { kind: 'end_day'; job_id: null; payload: { date: string } }
  | { kind: 'position'; job_id: null; payload: PositionPayload };

export function isProofDeed<Deed extends DriverDeed>(deed: Deed): deed is Deed & ProofDeed {
  return deed.kind === 'complete' || deed.kind === 'fail';
}

export type DriverAction = DriverDeed & {
  /** A UUID that the phone makes. The server keeps it, so sending an action again is harmless. */
  id: string;
  /** Grows with each action of one phone; a batch is applied in this order. */
  seq: number;
  /** By the phone's clock, which may be wrong. */
  happened_at: string;
};

export interface DriverBatch {
  /** The phone's clock at the moment of sending. */
  sent_at: string;
  actions: DriverAction[];
}

/** Why an action was kept without taking effect. */
export const ACTION_FLAGS = [
  ...PROOF_FLAGS,
  'too_late',
  'wrong_code',
  'check_due',
  'unknown_checklist',
  'unknown_job',
  'unknown_kind',
  'malformed',
] as const;
export type ActionFlag = (typeof ACTION_FLAGS)[number];

export const ACTION_STATUSES = ['applied', 'duplicate', 'flagged'] as const;

/** Every status means that the server has the action, and the phone may forget it. */
export interface ActionResult {
  /** Null only for an action that came without one. */
  id: string | null;
  status: (typeof ACTION_STATUSES)[number];
  /** A duplicate repeats the first answer's flag, as that answer may have been lost. */
  flag: ActionFlag | null;
}
