import type { Channel } from '@kerbside/domain/notifications/message-states';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import type { Occasion } from '../notifications/notices/draft-notices';
import { passesFilters } from '../notifications/notices/passes-filters';
import { readRules } from '../notifications/templates/rules';
import { selectCurrentBookings } from './current-bookings';

// A deposit completes its job, but the recipient has nothing yet. They get the locker's message in place of a template's.

/** Of these jobs, those whose news is a deposit. */
export async function findDeposits(
  tx: TenantTransaction,
  occasions: Map<string, Occasion>,
): Promise<Set<string>> {
  const completed = [...occasions].flatMap(([id, { topic }]) => (topic === 'completed' ? id : []));
  if (completed.length === 0) return new Set();
  const bookings = await selectCurrentBookings(tx, completed).select('job_id').execute();
  return new Set(bookings.map(({ job_id }) => job_id));
}

/** Whether a template would have told the recipient on this channel that the job is completed. */
export async function replacesNotice(
  tx: TenantTransaction,
  jobId: string,
  channel: Channel,
): Promise<boolean> {
  for (const rule of await readRules(tx)) {
    const isToRecipient =
      channel === 'email' ? rule.email_field === 'notify_email' : rule.phone_field === 'phone_number';
    if (!isToRecipient || rule.trigger !== 'events' || !rule.events.includes('completed')) continue;
    const job = tx.db.selectFrom('jobs').select('id').where('id', '=', jobId).where(passesFilters(rule));
    if (await job.executeTakeFirst()) return true;
  }
  return false;
}
