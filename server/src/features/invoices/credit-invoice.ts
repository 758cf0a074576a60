import { CREDIT_FIELDS } from '@kerbside/domain/invoices/invoice-fields';
import { MAX_CREDIT_NOTES } from '@kerbside/domain/invoices/invoice-limits';
import { creditTotals, uncredited } from '@kerbside/domain/invoices/invoice-totals';
import { priceWords } from '@kerbside/domain/pricing/describe-price';
import type { Actor } from '../../platform/actor';
import { recordAudit } from '../../platform/audit/record-audit';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { ApiError, invalidField } from '../../platform/errors';
import { newId } from '../../platform/ids';
import { domainText, message } from '../../platform/messages';
import { readSettings } from '../../platform/settings/settings';
import { todayOf } from './change-status';
import { freeJobs } from './free-jobs';
import { INVOICE_CHANGES } from './invoice-subscribers';
import { invoiceSettings } from './invoice-terms';
import { lockInvoice } from './lock-invoices';
import { nextNumber } from './next-number';
import { readFields } from './read-fields';

/** Issues a credit note for part or all of an invoice's subtotal, with the tax on it. */
export async function creditInvoice(
  tx: TenantTransaction,
  actor: Actor,
  invoice_id: string,
  input: Record<string, unknown>,
): Promise<void> {
  const invoice = await lockInvoice(tx, actor, invoice_id, 'credit');
  const { amount, reason, frees_jobs } = readFields(CREDIT_FIELDS, input, invoice);
  const left = uncredited(invoice.subtotal, invoice.credit_notes);
  if (left.lt(amount)) {
    const most = priceWords(domainText, 'en', invoice.currency).money(left.toFixed());
    throw invalidField('amount', 'out_of_range', message('invoices.creditTooLarge', { most }));
  }
  if (frees_jobs && left.gt(amount))
    throw invalidField('frees_jobs', 'invalid', message('invoices.freesOnlyInFull'));
  if (invoice.credit_notes.length >= MAX_CREDIT_NOTES)
    throw new ApiError('invalid_data', message('invoices.tooManyCreditNotes', { limit: MAX_CREDIT_NOTES }));

  const { credit_prefix } = await readSettings(tx, invoiceSettings);
  const note = {
    id: newId(),
    invoice_id,
    ...(await nextNumber(tx, 'credit_notes', credit_prefix)),
    ...creditTotals(amount, invoice, invoice.credit_notes),
    issue_date: todayOf(tx, actor),
    reason,
    frees_jobs: frees_jobs ?? false,
    created_by: actor.name,
    created_at: tx.now,
  };
  await tx.db.insertInto('credit_notes').values(note).execute();
  if (frees_jobs) await freeJobs(tx, invoice);
  await recordAudit(tx, actor, { action: 'invoice.credited', subject: `${invoice.number} · ${note.number}` });
  tx.enqueue(INVOICE_CHANGES, { invoice_id, event: 'credited', credit_note_id: note.id });
}
