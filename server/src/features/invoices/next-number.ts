import { formatInvoiceNumber } from '@kerbside/domain/invoices/invoice-number';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';

/**
 * The number after the last with this prefix, or `first` for a new prefix. It is read from the rows themselves, under
 * the invoices lock, so a transaction that fails leaves no gap.
 */
export async function nextNumber(
  tx: TenantTransaction,
  table: 'invoices' | 'credit_notes',
  prefix: string,
  first = 1,
) {
  const last = await tx.db
    .selectFrom(table)
    .select('sequence')
    .where('prefix', '=', prefix)
    .orderBy('sequence', 'desc')
    .limit(1)
    .executeTakeFirst();
  const sequence = last?.sequence ? last.sequence + 1 : first;
  return { prefix, sequence, number: formatInvoiceNumber(prefix, sequence) };
}
