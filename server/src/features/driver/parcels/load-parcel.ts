import { dateInZone } from '@kerbside/domain/dates/calendar-date';
import { parcelCount } from '@kerbside/domain/labels/parcel-code';
import { JobBatch } from '../../jobs/changes/job-batch';
import { obstacleFor } from '../../jobs/head-to-job';
import type { Doing } from '../doing';

/** A parcel is on the van that scanned it last, whoever its job is with by now. */
export async function loadParcel(
  { tx, driver, happenedAt }: Doing,
  jobId: string,
  parcel: number,
): Promise<'unknown_job' | null> {
  const batch = await JobBatch.lock(tx, driver, [jobId], { withDeleted: true });
  const job = batch.get(jobId)?.job;
  if (!job) return 'unknown_job';

  const onVan = { vehicle_id: driver.id, date: dateInZone(happenedAt, driver.organisation.timeZone) };
  const before = await tx.db
    .selectFrom('loaded_parcels')
    .select('parcel')
    .where((row) => row.and({ job_id: jobId, ...onVan }))
    .execute();
  if (before.some((row) => row.parcel === parcel)) return null;
  await tx.db
    .insertInto('loaded_parcels')
    .values({ job_id: jobId, parcel, ...onVan })
    .onConflict((conflict) => conflict.columns(['organisation_id', 'job_id', 'parcel']).doUpdateSet(onVan))
    .execute();

  if (before.length + 1 === parcelCount(job) && !obstacleFor(driver, job)) {
    batch.change(jobId, (draft) => draft.record('loaded', [], { happenedAt }));
    await batch.save();
  }
  return null;
}
