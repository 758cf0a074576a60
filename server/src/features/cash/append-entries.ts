import { sumOf } from '@kerbside/domain/cash/money';
import type { Actor } from '../../platform/actor';
import { anyOf } from '../../platform/database/any-of';
import { insertRows } from '../../platform/database/insert-rows';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { newId } from '../../platform/ids';
import { audiences } from '../../platform/live/audiences';
import { JobBatch } from '../jobs/changes/job-batch';
import { actorColumns } from '../jobs/changes/save-drafts';
import { audiencesOfJob } from '../jobs/job-access';
import type { CashEntryRow } from './tables';

type Essentials = 'kind' | 'vehicle_id' | 'date' | 'method' | 'amount';
export type NewEntry = Pick<CashEntryRow, Essentials> &
  Partial<Pick<CashEntryRow, 'job_id' | 'notes' | 'reverses_id' | 'created_at'>>;

export function reversalOf(entry: CashEntryRow, reason: string): NewEntry {
  const { id, kind, vehicle_id, date, job_id, method, amount } = entry;
  return { kind, vehicle_id, date, job_id, method, amount: `-${amount}`, notes: reason, reverses_id: id };
}

/**
 * The one place that writes cash, up to 500 entries at once. It keeps each job's `payment_collected` equal to the
 * sum of its entries, so the job's history shows every change. Answers the new ids.
 */
export async function appendEntries(
  tx: TenantTransaction,
  actor: Actor,
  entries: NewEntry[],
): Promise<string[]> {
  const jobIds = entries.flatMap(({ job_id }) => job_id ?? []);
  const batch = await JobBatch.lock(tx, actor, jobIds, { withDeleted: true });

  const rows = entries.map((entry) => {
    // A collection has no job, and a purged job has no row to keep up.
    const draft = entry.job_id ? batch.get(entry.job_id) : undefined;
    draft?.write({ payment_collected: sumOf([draft.job.payment_collected ?? 0, entry.amount]).toFixed() });
    draft?.record('updated', ['payment_collected'], { happenedAt: entry.created_at });
    return { ...entry, ...actorColumns(actor), id: newId(), created_at: entry.created_at ?? tx.now };
  });
  await insertRows(tx, 'cash_entries', rows);
  await batch.save();
  await announceEntries(tx, entries, jobIds);
  return rows.map(({ id }) => id);
}

/** To the staff of the paid jobs, wherever those are now, and of all that these drivers had on these days. */
async function announceEntries(tx: TenantTransaction, entries: NewEntry[], jobIds: string[]): Promise<void> {
  if (entries.length === 0) return;
  const jobs = tx.db.selectFrom('jobs').select(['group_id', 'contractor_group_id']);
  const groups = await jobs
    .where('vehicle_id', 'in', [...new Set(entries.map(({ vehicle_id }) => vehicle_id))])
    .where('date', 'in', [...new Set(entries.map(({ date }) => date))])
    .where('payment_amount', '>', '0')
    .union(jobs.where('id', '=', anyOf(jobIds)))
    .execute();
  for (const audience of [audiences.jobs(null, null), ...groups.flatMap(audiencesOfJob)])
    tx.announce(audience, 'Cash');
}
