// A phone may replay these shapes after weeks without signal or an update, so they only ever grow:
// add kinds and optional fields, and never rename, remove or tighten one.
import type { PaymentMethod } from '../cash/cash-fields';
import { PROOF_FLAGS } from '../jobs/job-history';

export const MAX_ACTIONS_PER_BATCH = 200;
/** The largest signature or photo that the server takes. */
export const MAX_DRIVER_FILE_BYTES = 10_000_000;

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

export interface CompletePayload extends ProofPayload {
  /** Who received or handed over the goods. */
  name?: string | null;
  signature_file_id?: string | null;
  /** Money taken at the door. The amount is a decimal in the organisation's currency. */
  payment?: { amount: string; method: PaymentMethod } | null;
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

/** What the driver did. */
export type DriverDeed =
  | { kind: 'head_to'; job_id: string; payload: Record<string, never> }
  | { kind: 'complete'; job_id: string; payload: CompletePayload }
  | { kind: 'fail'; job_id: string; payload: FailPayload }
  | { kind: 'position'; job_id: null; payload: PositionPayload };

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

/** Why an action was kept without changing its job. */
export const ACTION_FLAGS = [...PROOF_FLAGS, 'unknown_job', 'unknown_kind', 'malformed'] as const;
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
