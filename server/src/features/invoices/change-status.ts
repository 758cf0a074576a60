import { addDays, dateInZone } from '@kerbside/domain/dates/calendar-date';
import { SETTLEMENT_FIELDS, VOIDING_FIELDS } from '@kerbside/domain/invoices/invoice-fields';
import { type SqlBool, sql, type Updateable } from 'kysely';
import type { Actor } from '../../platform/actor';
import { recordAudit } from '../../platform/audit/record-audit';
import type { Tables } from '../../platform/database/tables';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { ApiError, invalidField } from '../../platform/errors';
import { message } from '../../platform/messages';
import { readSettings } from '../../platform/settings/settings';
import { freeJobs } from './free-jobs';
import { INVOICE_CHANGES, type InvoiceChange } from './invoice-subscribers';
import { invoiceSettings, termsOf } from './invoice-terms';
import { lockInvoice } from './lock-invoices';
import { nextNumber } from './next-number';
import { readFields } from './read-fields';
import type { InvoiceRow } from './tables';

type Input = Record<string, unknown>;

export const todayOf = (tx: TenantTransaction, { organisation }: Actor) =>
  dateInZone(tx.now, organisation.timeZone);

async function change(
  tx: TenantTransaction,
  actor: Actor,
  { id, number }: InvoiceRow,
  event: InvoiceChange['event'],
  columns: Updateable<Tables['invoices']>,
): Promise<void> {
  await tx.db.updateTable('invoices').set(columns).where('id', '=', id).execute();
  await recordAudit(tx, actor, { action: `invoice.${event}`, subject: columns.number ?? number ?? '' });
  tx.enqueue(INVOICE_CHANGES, { invoice_id: id, event });
}

/** A job that has been reopened, proved on another day or given to another client since the draft was priced must not be billed by it. */
async function checkJobsStand(
  tx: TenantTransaction,
  { organisation }: Actor,
  { id, group_id }: InvoiceRow,
): Promise<void> {
  // Looked up row by row: a join would be planned by the figures of a table that has only just been filled.
  const moved = await tx.db
    .selectFrom('invoice_jobs')
    .select('do_number')
    .where('invoice_id', '=', id)
    .where(
      sql<SqlBool>`(select status <> invoice_jobs.status or group_id is distinct from ${group_id}::uuid
        or (pod_at at time zone ${organisation.timeZone})::date <> invoice_jobs.proof_date
        from jobs where jobs.id = invoice_jobs.job_id)`,
    )
    .limit(1)
    .executeTakeFirst();
  if (moved) throw new ApiError('conflict', message('invoices.jobMoved', moved));
}

/** Numbers a draft and freezes it. `total` is what the issuer saw, which someone else may since have changed. */
export async function issueInvoice(
  tx: TenantTransaction,
  actor: Actor,
  id: string,
  { total, isJustPriced }: { total?: number; isJustPriced?: boolean } = {},
): Promise<void> {
  const draft = await lockInvoice(tx, actor, id, 'issue');
  const terms = await termsOf(tx, actor.organisation, draft);
  if (!draft.client.name) throw new ApiError('invalid_data', message('invoices.needsClient'));
  if (total !== undefined && total !== Number(terms.total))
    throw new ApiError('conflict', message('invoices.totalChanged'));
  const { currency } = actor.organisation;
  if (draft.currency !== currency)
    throw new ApiError('conflict', message('invoices.currencyChanged', { was: draft.currency, currency }));
  if (!isJustPriced) await checkJobsStand(tx, actor, draft);

  const { prefix, first_number } = await readSettings(tx, invoiceSettings);
  const issue_date = todayOf(tx, actor);
  await change(tx, actor, draft, 'issued', {
    ...terms,
    ...(await nextNumber(tx, 'invoices', prefix, first_number)),
    status: 'issued',
    issue_date,
    due_date: addDays(issue_date, terms.terms_days),
  });
}

export async function payInvoice(
  tx: TenantTransaction,
  actor: Actor,
  id: string,
  input: Input,
): Promise<void> {
  const invoice = await lockInvoice(tx, actor, id, 'pay');
  const { paid_date, payment_reference } = readFields(SETTLEMENT_FIELDS, input, invoice);
  const today = todayOf(tx, actor);
  if (paid_date && paid_date > today)
    throw invalidField('paid_date', 'out_of_range', message('invoices.paidInFuture'));
  await change(tx, actor, invoice, 'paid', {
    status: 'paid',
    paid_date: paid_date ?? today,
    payment_reference,
  });
}

/** For one that was marked paid by mistake. */
export async function unpayInvoice(tx: TenantTransaction, actor: Actor, id: string): Promise<void> {
  const invoice = await lockInvoice(tx, actor, id, 'unpay');
  await change(tx, actor, invoice, 'unpaid', { status: 'issued', paid_date: null, payment_reference: null });
}

/** It keeps its number and its lines, and lets its jobs go. */
export async function voidInvoice(
  tx: TenantTransaction,
  actor: Actor,
  id: string,
  input: Input,
): Promise<void> {
  const invoice = await lockInvoice(tx, actor, id, 'void');
  if (invoice.credit_notes.length > 0) throw new ApiError('conflict', message('invoices.hasCreditNotes'));
  const { reason } = readFields(VOIDING_FIELDS, input, invoice);
  await change(tx, actor, invoice, 'voided', { status: 'void', void_reason: reason });
  await freeJobs(tx, invoice);
}
