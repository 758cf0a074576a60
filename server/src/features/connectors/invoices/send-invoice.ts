import { chargeName } from '@kerbside/domain/invoices/invoice-charges';
import Big from 'big.js';
import { sql } from 'kysely';
import type { Bill, Ledger } from '../../../integrations/connectors/adapter';
import { systemActor } from '../../../platform/actor';
import { domainText, message } from '../../../platform/messages';
import type { InvoiceSubscriber } from '../../invoices/invoice-subscribers';
import { type Invoice, readInvoice } from '../../invoices/read-invoice';
import { selectInstalled } from '../connections';
import { addRecords, markRecords } from '../records';
import type { Turn } from '../sync/turn';
import type { ConnectorRecord } from '../tables';

function toBill(invoice: Invoice): Bill {
  const {
    id,
    client,
    currency,
    tax,
    total,
    credit_notes,
    paid_date,
    period_from: from,
    period_to: to,
  } = invoice;
  // What is credited after the day of payment was paid, and is owed back.
  const owed = credit_notes
    .filter((note) => paid_date && note.issue_date <= paid_date)
    .reduce((left, note) => left.minus(note.total), new Big(total));
  return {
    ...{ id, currency, tax, total },
    number: invoice.number ?? '',
    date: invoice.issue_date ?? '',
    dueDate: invoice.due_date,
    customer: { name: client.name || invoice.name, email: client.email?.split(';')[0] ?? null },
    lines: invoice.charges.map((charge) => ({
      description: message('connectors.books.line', {
        name: chargeName(charge, domainText),
        count: charge.job_count,
        from,
        to,
      }),
      amount: charge.amount,
    })),
    isVoid: invoice.status === 'void',
    creditNotes: credit_notes.map((note) => ({ ...note, date: note.issue_date })),
    payment: paid_date
      ? { date: paid_date, amount: owed.toFixed(), reference: invoice.payment_reference }
      : null,
  };
}

export async function sendInvoice(
  { inTenant, organisation, adapter, session }: Turn,
  { key }: ConnectorRecord,
  ledger: Ledger,
): Promise<Pick<ConnectorRecord, 'state' | 'reason'>> {
  if (!ledger.settings.sends_invoices)
    return { state: 'skipped', reason: message('connectors.books.switchedOff') };
  const bill = toBill(await inTenant((tx) => readInvoice(tx, systemActor(organisation), key)));
  await adapter.sendBill?.(session, bill, ledger);
  return {
    state: ledger.written.invoice ? 'done' : 'skipped',
    reason: bill.isVoid ? message('connectors.reasons.voided') : null,
  };
}

/** An invoice that was issued before sending was switched on stays out of the books, which may have it already. */
export const sendToBooks: InvoiceSubscriber = {
  name: 'send-invoice-to-books',
  run: ({ invoice_id, event }, { inTenant }) =>
    inTenant(async (tx) => {
      const isItsRecord = sql<boolean>`kind = 'invoice' and key = ${invoice_id}`;
      if (event !== 'issued') return markRecords(tx, 'writes_due', isItsRecord);
      const books = await selectInstalled(tx).where('service', '=', 'quickbooks').executeTakeFirst();
      if (!books?.settings.sends_invoices) return;
      await addRecords(tx, books.id, 'invoice', [invoice_id]);
      const number = tx.db.selectFrom('invoices').select('number').where('id', '=', invoice_id);
      await tx.db.updateTable('connector_records').set({ number }).where(isItsRecord).execute();
    }),
};
