import { type InvoiceAction, statusAllows } from '@kerbside/domain/invoices/invoice-status';
import type { Actor } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { ApiError } from '../../platform/errors';
import { message } from '../../platform/messages';
import { announceToMembers } from '../users/announce-to-members';
import { type Invoice, readInvoice } from './read-invoice';

/** Every change to invoices takes this first, before any job: it keeps numbers gapless and a job on one invoice. */
export const lockInvoices = (tx: TenantTransaction) => tx.lock('invoices');

/** Takes the lock, and reads an invoice whose status allows the action. */
export async function lockInvoice(
  tx: TenantTransaction,
  actor: Actor,
  id: string,
  action: InvoiceAction,
): Promise<Invoice> {
  await lockInvoices(tx);
  const invoice = await readInvoice(tx, actor, id);
  if (!statusAllows(invoice.status, action))
    throw new ApiError(
      'conflict',
      message(`invoices.isNow.${invoice.status}`, { number: invoice.number ?? '' }),
    );
  announceToMembers(tx, 'Invoice');
  return invoice;
}
