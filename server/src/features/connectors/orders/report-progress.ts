import type { JobStatus } from '@kerbside/domain/jobs/job-status';
import { sql } from 'kysely';
import type { Ledger, Progress } from '../../../integrations/connectors/adapter';
import { anyOf } from '../../../platform/database/any-of';
import type { JobChanges, JobSubscriber } from '../../jobs/changes/job-subscribers';
import { trackingLink } from '../../jobs/views/tracking-link';
import { markRecords } from '../records';
import type { Turn } from '../sync/turn';
import type { ConnectorRecord } from '../tables';
import { readCurrentJob } from './current-job';

const STEPS: Partial<Record<JobStatus, Progress['step']>> = {
  head_to_delivery: 'on_its_way',
  completed: 'delivered',
  completed_partial: 'partly_delivered',
  failed: 'attempted',
};

/** Tells the shop where an order's job stands now. */
export async function reportProgress(
  { services, inTenant, organisation, adapter, session }: Turn,
  { key, tracking_token }: ConnectorRecord,
  { settings, written, remember }: Ledger,
): Promise<undefined> {
  const job = await inTenant((tx) => readCurrentJob(tx, tracking_token));
  const step = job && STEPS[job.status];
  if (!step || !adapter.report || !settings.reports_back) return;
  const { attempt } = job;
  if (written.step === step && written.attempt === String(attempt)) return;
  await adapter.report(session, key, {
    step,
    attempt,
    carrier: job.carrier ?? organisation.name,
    trackingNumber: job.do_number,
    trackingLink: trackingLink(services, organisation.id, job.tracking_token),
    notifiesCustomer: settings.notifies_customer,
  });
  await remember({ step, attempt: String(attempt) });
}

const ofJobs = (changes: JobChanges['changes']) =>
  sql<boolean>`tracking_token in (select tracking_token from jobs where id = ${anyOf(changes.map(({ job_id }) => job_id))})`;

export const reportToShops: JobSubscriber = {
  name: 'report-to-shops',
  events: ['status_changed', 'reattempted', 'reopened', 'restored'],
  run: ({ changes }, { inTenant }) =>
    inTenant(async (tx) => {
      const moved = changes.filter(({ event, status }) => event === 'status_changed' && status in STEPS);
      if (moved.length > 0) await markRecords(tx, 'writes_due', ofJobs(moved));
      // The order may have been edited or cancelled while it had no open job.
      const revived = changes.filter(({ event }) => event !== 'status_changed');
      if (revived.length > 0) await markRecords(tx, 'reads_due', ofJobs(revived));
    }),
};
