import { addDays, dateInZone } from '@kerbside/domain/dates/calendar-date';
import { DEFAULT_PHOTO_SETTINGS, type DriverDay } from '@kerbside/domain/driver/driver-day';
import {
  customLabel,
  SETTABLE_ITEM_FIELDS,
  SETTABLE_JOB_FIELDS,
} from '@kerbside/domain/job-settings/field-settings';
import type { JobSettings } from '@kerbside/domain/job-settings/job-settings';
import { DRIVER_OPEN_STATUSES, type JobType, OUTCOMES } from '@kerbside/domain/jobs/job-status';
import type { DriverActor } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { readSettings } from '../../platform/settings/settings';
import { readJobSettings } from '../job-settings/read-job-settings';
import { decidingProof, readItems, readProofs } from '../jobs/views/job-parts';
import { vehicleSettings } from '../vehicles/vehicle-settings';
import { stopViewer } from './view-stop';

function findJobs(tx: TenantTransaction, vehicleId: string, date: string, sort: JobSettings['driver_sort']) {
  return (
    tx.db
      .selectFrom('jobs')
      .selectAll()
      .where('vehicle_id', '=', vehicleId)
      .where('deleted_at', 'is', null)
      .where('status', 'in', [...DRIVER_OPEN_STATUSES, ...OUTCOMES])
      // Midnight must not take away the stop that the van is on its way to.
      .where((job) =>
        job.or([job('date', '=', date), job.and({ date: addDays(date, -1), status: 'head_to_delivery' })]),
      )
      .orderBy('job_sequence')
      .$call((query) => (sort === 'time_window' ? query : query.orderBy(sort)))
      .orderBy('window_to')
      .orderBy('id')
      .execute()
  );
}

function labelsOf(settings: JobSettings, type: JobType): Record<string, string> {
  return Object.fromEntries(
    [...SETTABLE_JOB_FIELDS, ...SETTABLE_ITEM_FIELDS].flatMap((path) => {
      const label = customLabel(settings, path, type);
      return label ? [[path, label]] : [];
    }),
  );
}

/** Stops come in route order; those without a sequence follow as the settings say, then earliest deadline first. */
export async function readDay(tx: TenantTransaction, driver: DriverActor): Promise<DriverDay> {
  const { id, name, timeZone, currency, weightUnit } = driver.organisation;
  const date = dateInZone(tx.now, timeZone);
  const settings = await readJobSettings(tx);
  const viewers = {
    Delivery: stopViewer(settings, 'Delivery'),
    Collection: stopViewer(settings, 'Collection'),
  };
  const jobs = await findJobs(tx, driver.id, date, settings.driver_sort);
  const jobIds = jobs.map((job) => job.id);
  const items = await readItems(tx, jobIds);
  const proofs = await readProofs(tx, jobIds);

  return {
    date,
    organisation: { id, name, time_zone: timeZone, currency, weight_unit: weightUnit },
    vehicle: { id: driver.id, name: driver.name },
    stops: jobs.map((job) => ({
      ...viewers[job.type](job, items.get(job.id) ?? []),
      received_by_sent_by: decidingProof(proofs.get(job.id))?.received_by ?? null,
    })),
    failure_reasons: settings.failure_reasons,
    preset_notes: settings.preset_notes,
    labels: { Delivery: labelsOf(settings, 'Delivery'), Collection: labelsOf(settings, 'Collection') },
    location_interval_seconds: (await readSettings(tx, vehicleSettings)).location_interval_seconds,
    photos: DEFAULT_PHOTO_SETTINGS,
  };
}
