import { DRIVER_OPEN_STATUSES } from '@kerbside/domain/jobs/job-status';
import { awaitsPickUp } from '@kerbside/domain/jobs/pick-up';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import type { JobRow } from '../jobs/tables';
import { readPickUpSequences } from '../routing/send/pick-up-places';

/** How many stops, pick-ups among them, the van makes first. Null unless the job has its place in today's round. */
export async function countStopsBefore(tx: TenantTransaction, job: JobRow, today: string) {
  const { vehicle_id, job_sequence: place, status } = job;
  const isWaiting = status === 'dispatched' || status === 'picked_up';
  if (!isWaiting || !vehicle_id || place === null || job.date !== today) return null;

  const round = await tx.db
    .selectFrom('jobs')
    .select(['id', 'status', 'job_sequence', 'pick_up_stage'])
    .where('vehicle_id', '=', vehicle_id)
    .where('date', '=', today)
    .where('deleted_at', 'is', null)
    .where('status', 'in', [...DRIVER_OPEN_STATUSES])
    .execute();
  const toFetch = round.filter(awaitsPickUp);
  const planned = await readPickUpSequences(
    tx,
    toFetch.map(({ id }) => id),
  );
  const doors = round.filter(
    (stop) => stop.status === 'head_to_delivery' || (stop.job_sequence ?? Infinity) < place,
  );
  const pickUps = toFetch.filter(
    (stop) =>
      stop.pick_up_stage === 'heading' || (planned.get(stop.id) ?? stop.job_sequence ?? Infinity) <= place,
  );
  return doors.length + pickUps.length;
}
