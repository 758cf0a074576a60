import { anyOf } from '../../platform/database/any-of';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { message } from '../../platform/messages';

/** Of these jobs, those that are on a live invoice, and why they must stay. */
export async function refuseInvoiced(tx: TenantTransaction, ids: string[]): Promise<Map<string, string>> {
  const jobs = await tx.db
    .selectFrom('invoice_jobs')
    .select('job_id')
    .where('job_id', '=', anyOf(ids))
    .where((row) => row.ref('is_live'))
    .execute();
  return new Map(jobs.map(({ job_id }) => [job_id, message('invoices.undeletable')]));
}
