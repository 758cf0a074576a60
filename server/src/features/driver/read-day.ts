import { addDays, dateInZone } from '@kerbside/domain/dates/calendar-date';
import { DEFAULT_PHOTO_SETTINGS, type DriverDay } from '@kerbside/domain/driver/driver-day';
import { DEFAULT_FAILURE_REASONS } from '@kerbside/domain/driver/failure-reasons';
import { DRIVER_OPEN_STATUSES, OUTCOMES } from '@kerbside/domain/jobs/job-status';
import type { DriverActor } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { decidingProof, readItems, readProofs } from '../jobs/views/job-parts';
import { jobPlace, PLACE_COLUMNS } from '../jobs/views/job-place';

function findJobs(tx: TenantTransaction, vehicleId: string, date: string) {
  return (
    tx.db
      .selectFrom('jobs')
      .select([
        'id',
        'type',
        'do_number',
        'status',
        'address',
        'time_window',
        'instructions',
        'pick_up_address',
      ])
      .select(['deliver_to_collect_from', 'last_name', 'company_name', 'phone_number', 'payment_amount'])
      .select([...PLACE_COLUMNS, 'pod_at', 'reason'])
      .where('vehicle_id', '=', vehicleId)
      .where('deleted_at', 'is', null)
      .where('status', 'in', [...DRIVER_OPEN_STATUSES, ...OUTCOMES])
      // Midnight must not take away the stop that the van is on its way to.
      .where((job) =>
        job.or([job('date', '=', date), job.and({ date: addDays(date, -1), status: 'head_to_delivery' })]),
      )
      .orderBy('job_sequence')
      .orderBy('window_to')
      .orderBy('id')
      .execute()
  );
}

/** Stops come in route order; those without a sequence follow, earliest deadline first. */
export async function readDay(tx: TenantTransaction, driver: DriverActor): Promise<DriverDay> {
  const { id, name, timeZone, currency } = driver.organisation;
  const date = dateInZone(tx.now, timeZone);
  const jobs = await findJobs(tx, driver.id, date);
  const jobIds = jobs.map((job) => job.id);
  const items = await readItems(tx, jobIds);
  const proofs = await readProofs(tx, jobIds);

  return {
    date,
    organisation: { id, name, time_zone: timeZone, currency },
    vehicle: { id: driver.id, name: driver.name },
    stops: jobs.map((job) => ({
      ...job,
      location: jobPlace(job),
      items: (items.get(job.id) ?? []).map(({ sku, description, quantity, unit_of_measure }) => ({
        sku,
        description,
        quantity,
        unit_of_measure,
      })),
      pod_at: job.pod_at?.toISOString() ?? null,
      received_by_sent_by: decidingProof(proofs.get(job.id))?.received_by ?? null,
    })),
    failure_reasons: DEFAULT_FAILURE_REASONS,
    photos: DEFAULT_PHOTO_SETTINGS,
  };
}
