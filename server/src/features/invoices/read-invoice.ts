import type { Actor } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { notFound } from '../../platform/errors';
import { invoiceInScope } from './invoice-access';
import type { CreditNoteRow, InvoiceJobRow, InvoiceRow } from './tables';
import { withholdFacts } from './withhold-facts';

/** All of an invoice but its jobs, which may be very many. Amounts are decimal text. */
export type Invoice = InvoiceRow & { credit_notes: CreditNoteRow[] };

export async function readInvoice(tx: TenantTransaction, actor: Actor, id: string): Promise<Invoice> {
  const invoice = await tx.db
    .selectFrom('invoices')
    .selectAll()
    .where('id', '=', id)
    .where(invoiceInScope(actor))
    .executeTakeFirstOrThrow(notFound);
  const notes = tx.db.selectFrom('credit_notes').selectAll().where('invoice_id', '=', id);
  const period_prices = invoice.period_prices.map(withholdFacts(actor, invoice));
  return { ...invoice, period_prices, credit_notes: await notes.orderBy('id').execute() };
}

/** A run of an invoice's jobs, with their prices as they were frozen, less what is hidden from the actor. */
export async function readInvoiceJobs(
  tx: TenantTransaction,
  actor: Actor,
  invoice: InvoiceRow,
  { offset, limit }: { offset: number; limit: number },
): Promise<InvoiceJobRow[]> {
  const jobs = await tx.db
    .selectFrom('invoice_jobs')
    .selectAll()
    .where('invoice_id', '=', invoice.id)
    .where('position', '>', offset)
    .where('position', '<=', offset + limit)
    .orderBy('position')
    .execute();
  return jobs.map(withholdFacts(actor, invoice));
}
