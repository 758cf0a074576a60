import type { Organisation } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';

export interface ChoreDay {
  organisation: Organisation;
  /** The local date that has begun. */
  today: string;
  /**
   * The date on which the chore last finished: yesterday, or earlier after downtime. Before its first run it is
   * yesterday too, so a new chore owes nothing for the past.
   */
  lastDate: string;
  /** What the previous step of this day answered; null on the first. */
  cursor: string | null;
}

/** Work for each organisation, once for each of its local days, from the midnight after it was made. */
export interface DailyChore {
  /** Stored with its progress, so it never changes. */
  name: string;
  /**
   * Does one batch, and answers a cursor to be called again or null when the day's work is done. The batch and its
   * progress commit together, one step at a time, however many workers there are.
   */
  step(tx: TenantTransaction, day: ChoreDay): Promise<string | null>;
}
