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

/** Tells staff, the driver and the customer that these jobs look different now. */
export function announceJobs(
  tx: TenantTransaction,
  jobs: Pick<JobRow, (typeof ANNOUNCED_COLUMNS)[number]>[],
): void {
  for (const job of jobs) {
    for (const audience of audiencesOfJob(job)) tx.announce(audience, 'Job', [job.id]);
    tx.announce(audiences.tracking(job.tracking_token), 'Tracking');
    if (job.vehicle_id) {
      tx.announce(audiences.driver(job.vehicle_id), 'DriverDay');
      // A vehicle shows where it is heading and how far it has got.
      for (const audience of audiencesOfJob(job))
        tx.announce(audiences.vehicleWork(audience), 'Vehicle', [job.vehicle_id]);
    }
  }
}
