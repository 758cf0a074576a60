import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { audiencesOfJob } from '../jobs/job-access';
import { repriceLater } from '../rate-cards/request-repricing';
import { announceToMembers } from '../users/announce-to-members';
import type { InvoiceRow } from './tables';

/** A job shows whether it is invoiced, on the calculation screen and in its own fields. */
export function announceInvoiced(tx: TenantTransaction, group_id: string | null): void {
  announceToMembers(tx, 'Invoice', 'Price');
  for (const audience of audiencesOfJob({ group_id, contractor_group_id: null }))
    tx.announce(audience, 'Job');
}

/** Lets an invoice's jobs be priced by today's cards and invoiced again. The invoice keeps its own lines. */
export async function freeJobs(tx: TenantTransaction, { id, group_id }: InvoiceRow): Promise<void> {
  const freed = await tx.db
    .updateTable('invoice_jobs')
    .set({ is_live: false })
    .where('invoice_id', '=', id)
    .returning('job_id')
    .execute();
  await repriceLater(
    tx,
    freed.map(({ job_id }) => job_id),
  );
  announceInvoiced(tx, group_id);
}
