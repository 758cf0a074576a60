import type { Task, TaskName } from '../../platform/queue/task';

/** Entries may run out of order, so a subscriber goes by what the invoice says now. */
export interface InvoiceChange {
  invoice_id: string;
  event: 'issued' | 'paid' | 'unpaid' | 'voided' | 'credited';
  /** Set when the event is `credited`. */
  credit_note_id?: string;
}

export type InvoiceSubscriber = Task<InvoiceChange>;

export const INVOICE_CHANGES: TaskName<InvoiceChange> = { name: 'invoice-changes' };

/** Gives each subscriber its own entry, so that one that fails is retried alone. */
export function fanOutInvoiceChanges(subscribers: InvoiceSubscriber[]): Task<InvoiceChange> {
  return {
    ...INVOICE_CHANGES,
    run: (change, { inTenant }) =>
      inTenant(async (tx) => {
        for (const subscriber of subscribers) tx.enqueue(subscriber, change);
      }),
  };
}
