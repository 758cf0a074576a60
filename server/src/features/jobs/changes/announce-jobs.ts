import { MAX_EVENT_IDS } from '@kerbside/domain/live/live-messages';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { audiences } from '../../../platform/live/audiences';
import { audiencesOfJob } from '../job-access';
import type { JobRow } from '../tables';

export const ANNOUNCED_COLUMNS = [
  'id',
  'group_id',
  'contractor_group_id',
  'vehicle_id',
  'tracking_token',
] as const;

type AnnouncedJob = Pick<JobRow, (typeof ANNOUNCED_COLUMNS)[number]>;

/** Tells staff, the driver and the customer that these jobs look different now. */
export function announceJobs(tx: TenantTransaction, jobs: AnnouncedJob[]): void {
  const tokens = new Set(jobs.map((job) => job.tracking_token));
  const customers =
    tokens.size > MAX_EVENT_IDS ? [audiences.allTracking()] : [...tokens].map(audiences.tracking);
  for (const audience of customers) tx.announce(audience, 'Tracking');

  // A batch is mostly jobs that the same people see.
  const alike = new Map<string, { job: AnnouncedJob; ids: string[] }>();
  for (const job of jobs) {
    const key = `${job.group_id} ${job.contractor_group_id} ${job.vehicle_id}`;
    if (!alike.has(key)) alike.set(key, { job, ids: [] });
    alike.get(key)?.ids.push(job.id);
  }
  for (const { job, ids } of alike.values()) {
    for (const audience of audiencesOfJob(job)) {
      tx.announce(audience, 'Job', ids);
      // A vehicle shows where it is heading and how far it has got.
      if (job.vehicle_id) tx.announce(audiences.vehicleWork(audience), 'Vehicle', [job.vehicle_id]);
    }
    if (job.vehicle_id) tx.announce(audiences.driver(job.vehicle_id), 'DriverDay');
  }
}
