import type { Actor } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { notFound } from '../../platform/errors';
import { invoiceInScope } from './invoice-access';
import type { CreditNoteRow, InvoiceJobRow, InvoiceRow } from './tables';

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
  return { ...invoice, credit_notes: await notes.orderBy('id').execute() };
}

/** A run of an invoice's jobs, with their prices as they were frozen. The caller has read the invoice itself. */
export function readInvoiceJobs(
  tx: TenantTransaction,
  id: string,
  { offset, limit }: { offset: number; limit: number },
): Promise<InvoiceJobRow[]> {
  return tx.db
    .selectFrom('invoice_jobs')
    .selectAll()
    .where('invoice_id', '=', id)
    .where('position', '>', offset)
    .where('position', '<=', offset + limit)
    .orderBy('position')
    .execute();
}
