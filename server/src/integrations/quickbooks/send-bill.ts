import Big from 'big.js';
import { message } from '../../platform/messages';
import type { Bill, Ledger, Session } from '../connectors/adapter';
import { ConnectorError } from '../connectors/connector-error';
import { MissingObjectError } from './call-books';
import { MAX_NUMBER_LENGTH, openBooks, paying } from './open-books';
import { findCustomer } from './references';

/** A payment of nothing sets a credit memo against its invoice, as far as neither is settled already. */
async function applyCredit(
  books: ReturnType<typeof openBooks>,
  invoice: string,
  memo: string,
  TxnDate: string,
) {
  try {
    const { RemainingCredit } = await books.read('CreditMemo', memo);
    const amount =
      RemainingCredit && Math.min(RemainingCredit, (await books.read('Invoice', invoice)).Balance);
    if (amount <= 0) return;
    const Line = [paying('Invoice', invoice, amount), paying('CreditMemo', memo, amount)];
    await books.create('Payment', `applied ${memo}`, { TotalAmt: 0, TxnDate, Line });
  } catch (error) {
    // The bookkeeper has deleted one of them.
    if (!(error instanceof MissingObjectError)) throw error;
  }
}

/** Brings the books into line with an invoice as it stands, whatever they have been told before. */
export async function sendBill(session: Session, bill: Bill, ledger: Ledger): Promise<void> {
  const { written, settings, remember } = ledger;
  const books = openBooks(session, bill, ledger);
  await books.repeatUnanswered();

  if (!written.invoice && !bill.isVoid) {
    const sale = await books.sale(bill.number, bill.date, bill.lines);
    await remember({ customer: await findCustomer(session, bill.customer) });
    await books.create('Invoice', 'invoice', { ...sale, DueDate: bill.dueDate ?? undefined });
  }
  const { invoice } = written;
  if (!invoice) return;

  for (const { id, number, date, reason, subtotal } of bill.creditNotes)
    if (!written[id])
      await books.create(
        'CreditMemo',
        id,
        await books.sale(number, date, [{ description: reason, amount: subtotal }]),
      );

  const { payment } = bill;
  if (written.payment && !payment) await books.undo('Payment', written.payment, 'delete', { payment: '' });
  if (!written.payment && payment && settings.sends_payments && new Big(payment.amount).gt(0)) {
    const Amount = Number(payment.amount);
    await books.create('Payment', 'payment', {
      TotalAmt: Amount,
      TxnDate: payment.date,
      PaymentRefNum: payment.reference?.slice(0, MAX_NUMBER_LENGTH),
      Line: [paying('Invoice', invoice, Amount)],
    });
  }

  for (const { id, date } of bill.creditNotes) {
    const memo = written[id];
    if (memo && !written[`applied ${memo}`]) await applyCredit(books, invoice, memo, date);
  }

  if (bill.isVoid) {
    if (!written.voided) await books.undo('Invoice', invoice, 'void', { voided: 'yes' });
  } else if (!written.agreed) {
    // The books work out the tax for themselves.
    const { TotalAmt: theirs } = await books.read('Invoice', invoice);
    if (!new Big(theirs).eq(bill.total))
      throw new ConnectorError(
        'refused',
        message('connectors.books.otherTotal', { theirs, ours: bill.total }),
      );
    await remember({ agreed: 'yes' });
  }
}
