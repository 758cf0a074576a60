import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { refreshPrices } from '../rate-cards/refresh-prices';
import { announceToMembers } from '../users/announce-to-members';

/** Lets an invoice's jobs be priced by today's cards and invoiced again. The invoice keeps its own lines. */
export async function freeJobs(tx: TenantTransaction, invoiceId: string): Promise<void> {
  const freed = await tx.db
    .updateTable('invoice_jobs')
    .set({ is_live: false })
    .where('invoice_id', '=', invoiceId)
    .returning('job_id')
    .execute();
  refreshPrices(tx, freed.map(({ job_id }) => job_id));
  announceToMembers(tx, 'Price');
}
