import Big from 'big.js';
import { z } from 'zod';
import { message } from '../../platform/messages';
import { hashSecret } from '../../platform/signer';
import type { Bill, Ledger, Session } from '../connectors/adapter';
import { ConnectorError } from '../connectors/connector-error';
import { callBooks, MissingObjectError } from './call-books';
import { OWN_MARK } from './invoices';
import { findSale } from './references';

export const MAX_NUMBER_LENGTH = 21;

type Entity = 'Invoice' | 'CreditMemo' | 'Payment';

interface Creation {
  entity: Entity;
  step: string;
  requestid: string;
  body: object;
}

const transactionSchema = z.object({
  Id: z.string(),
  SyncToken: z.string(),
  TotalAmt: z.number(),
  Balance: z.number().default(0),
  RemainingCredit: z.number().default(0),
});

export const paying = (TxnType: Entity, TxnId: string, Amount: number) => ({
  Amount,
  LinkedTxn: [{ TxnId, TxnType }],
});

/** One invoice's transactions in the books. */
export function openBooks(session: Session, bill: Bill, { written, remember, settings }: Ledger) {
  async function call(entity: Entity, path: string, options?: Parameters<typeof callBooks>[3]) {
    const schema = z.object({ [entity]: transactionSchema });
    const reply = await callBooks(session, `/${entity.toLowerCase()}${path}`, schema, options);
    return transactionSchema.parse(reply[entity]);
  }
  const nextRound = () => String(Number(written.round ?? 0) + 1);

  /** QuickBooks replays its reply to a repeated request id, so a lost reply makes no twin and a refusal needs a new id. */
  async function submit({ entity, step, requestid, body }: Creation) {
    try {
      await remember({ [step]: (await call(entity, '', { query: { requestid }, body })).Id, unanswered: '' });
    } catch (error) {
      if (error instanceof ConnectorError && error.kind === 'refused')
        await remember({ round: nextRound(), unanswered: '' });
      throw error;
    }
  }

  return {
    read: (entity: Entity, id: string) => call(entity, `/${id}`),

    /** What had no reply may be in the books, and must be known even if it is now only to be undone. */
    async repeatUnanswered() {
      if (written.unanswered) await submit(JSON.parse(written.unanswered));
    },

    async create(entity: Entity, step: string, fields: object) {
      const requestid = hashSecret(`${bill.id} ${step} ${written.round}`);
      const body = {
        ...fields,
        CustomerRef: { value: written.customer },
        CurrencyRef: { value: bill.currency },
        PrivateNote: `${OWN_MARK} ${bill.id}`,
      };
      const creation = { entity, step, requestid, body };
      await remember({ unanswered: JSON.stringify(creation) });
      await submit(creation);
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
      const { ofSale, SalesItemLineDetail } = await findSale(session, settings, !new Big(bill.tax).eq(0));
      const Line = lines.map(({ description, amount }) => ({
        DetailType: 'SalesItemLineDetail',
        Description: description,
        Amount: Number(amount),
        SalesItemLineDetail,
      }));
      return { ...ofSale, DocNumber: number, TxnDate, Line };
    },
  };
}
