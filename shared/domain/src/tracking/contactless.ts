import type { JobType } from '../jobs/job-status';
import type { Channel } from '../notifications/message-states';

export const SIGNING_LINK_MINUTES = 30;
export const MAX_STATEMENT_LENGTH = 1000;
export const MAX_SIGNER_NAME_LENGTH = 100;
export const MAX_SIGNATURE_POINTS = 5000;

/** Strokes are kept in this frame, so that they fit any screen and survive turning the phone. */
export const SIGNATURE_FRAME = { width: 400, height: 200 };

/** The pen's way from touching the paper to leaving it. Its speed sets the line's width. */
export type Stroke = { x: number; y: number; time: number }[];

export interface ContactlessSettings {
  deliveries: boolean;
  collections: boolean;
  by_email: boolean;
  by_sms: boolean;
  show_items: boolean;
  /** What the recipient agrees to by signing. */
  statement: string;
}

export const DEFAULT_CONTACTLESS_SETTINGS: ContactlessSettings = {
  deliveries: false,
  collections: false,
  by_email: true,
  by_sms: false,
  show_items: true,
  statement: '',
};

/** The latest link of one of a van's open jobs. */
export interface SigningRequest {
  id: string;
  job_id: string;
  /** Null once it has been used or has run out. */
  url: string | null;
  expires_at: string;
  signature: { name: string; strokes: Stroke[] } | null;
}

/** A phone's share of contactless signing. */
export interface DriverContactless {
  types: JobType[];
  channels: Channel[];
  requests: SigningRequest[];
}
