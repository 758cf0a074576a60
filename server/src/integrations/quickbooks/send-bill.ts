import Big from 'big.js';
import { z } from 'zod';
import { message } from '../../platform/messages';
import { hashSecret } from '../../platform/signer';
import type { Bill, Ledger, Session } from '../connectors/adapter';
import { ConnectorError } from '../connectors/connector-error';
import { callBooks, MissingObjectError } from './call-books';
import { OWN_MARK } from './invoices';
import { findCustomer, findSale } from './references';

const MAX_NUMBER_LENGTH = 21;

type Entity = 'Invoice' | 'CreditMemo' | 'Payment';

const transactionSchema = z.object({ Id: z.string(), SyncToken: z.string(), TotalAmt: z.number() });

/** One invoice's transactions in the books. */
function openBooks(session: Session, bill: Bill, { written, remember, settings }: Ledger) {
  async function call(entity: Entity, path: string, options?: Parameters<typeof callBooks>[3]) {
    const schema = z.object({ [entity]: transactionSchema });
    const reply = await callBooks(session, `/${entity.toLowerCase()}${path}`, schema, options);
    return transactionSchema.parse(reply[entity]);
  }
  const nextRound = () => String(Number(written.round ?? 0) + 1);

  return {
    read: (entity: Entity, id: string) => call(entity, `/${id}`),

    /** QuickBooks replays its reply to a repeated request id, so a lost reply makes no twin and a refusal needs a new id. */
    async create(entity: Entity, step: string, fields: object) {
      const requestid = hashSecret(`${bill.id} ${step} ${written.round}`);
      const body = {
        ...fields,
        CustomerRef: { value: written.customer },
        CurrencyRef: { value: bill.currency },
        PrivateNote: `${OWN_MARK} ${bill.id}`,
      };
      try {
        await remember({ [step]: (await call(entity, '', { query: { requestid }, body })).Id });
      } catch (error) {
        if (error instanceof ConnectorError && error.kind === 'refused')
          await remember({ round: nextRound() });
        throw error;
      }
    },

    async undo(entity: Entity, id: string, operation: 'void' | 'delete', step: Ledger['written']) {
      try {
        const { Id, SyncToken } = await call(entity, `/${id}`);
        const options = { query: { operation }, body: { Id, SyncToken } };
        await callBooks(session, `/${entity.toLowerCase()}`, z.unknown(), options);
      } catch (error) {
        if (!(error instanceof MissingObjectError)) throw error;
      }
      await remember({ ...step, round: nextRound() });
    },

    async sale(number: string, TxnDate: string, lines: Bill['lines']) {
      if (number.length > MAX_NUMBER_LENGTH)
        throw new ConnectorError(
          'refused',
          message('connectors.books.longNumber', { number, limit: MAX_NUMBER_LENGTH }),
        );
      const SalesItemLineDetail = await findSale(session, settings, !new Big(bill.tax).eq(0));
      const Line = lines.map(({ description, amount }) => ({
        DetailType: 'SalesItemLineDetail',
        Description: description,
        Amount: Number(amount),
        SalesItemLineDetail,
      }));
      return { DocNumber: number, TxnDate, Line };
    },
  };
}

/** Brings the books into line with an invoice as it stands, whatever they have been told before. */
export async function sendBill(session: Session, bill: Bill, ledger: Ledger): Promise<void> {
  const { written, settings, remember } = ledger;
  const books = openBooks(session, bill, ledger);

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
      Line: [{ Amount, LinkedTxn: [{ TxnId: invoice, TxnType: 'Invoice' }] }],
    });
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
