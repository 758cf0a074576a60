import type { LiveEvent } from '@kerbside/domain/live/live-messages';
import type { Transaction } from 'kysely';
import type { Tables } from '../database/tables';

export interface Announcement {
  channel: string;
  event: LiveEvent;
}

export interface LiveListener {
  onEvent(event: LiveEvent): void;
  /** Events may have been missed, so whatever the listener shows must be fetched again. */
  onGap(): void;
}

/** Carries announcements to listeners, and only those of transactions that commit. */
export interface LiveTransport {
  beforeCommit(db: Transaction<Tables>, announcements: Announcement[]): Promise<void>;
  afterCommit(announcements: Announcement[]): void;
  /** Returns the function that ends the subscription. */
  subscribe(channels: string[], listener: LiveListener): () => void;
  close(): Promise<void>;
}
