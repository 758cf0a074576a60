import { MAX_JOBS_PER_BATCH } from '@kerbside/domain/jobs/job-limits';
import type { LatLng } from '@kerbside/domain/positions/distance';
import { anyOf } from '../../../platform/database/any-of';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { newId } from '../../../platform/ids';
import { JobBatch } from '../../jobs/changes/job-batch';
import { obstacleFor } from '../../jobs/head-to-job';
import { announceDriverDays } from '../announce-driver-days';
import type { Doing } from '../doing';

interface NewHandOver {
  date: string;
  fromVehicleId: string;
  toVehicleId: string;
  /** The jobs whose parcels change van. The caller assigns them; one that moves elsewhere drops out by itself. */
  jobIds: string[];
  /** Where the vans meet. */
  place: LatLng | null;
  address?: string | null;
  /** HH:MM in the organisation's zone. */
  etaTime?: string | null;
  /** The receiving van goes there before its stop with this `job_sequence`; with none, before any other. */
  sequence?: number | null;
}

/** Puts a meeting on both drivers' phones, at which parcels go from one van to the other. Answers its id. */
export async function createHandOver(tx: TenantTransaction, handOver: NewHandOver): Promise<string> {
  const { date, fromVehicleId, toVehicleId, jobIds, place, address, etaTime, sequence } = handOver;
  const id = newId();
  await tx.db
    .insertInto('hand_overs')
    .values({
      id,
      date,
      from_vehicle_id: fromVehicleId,
      to_vehicle_id: toVehicleId,
      job_ids: jobIds,
      address,
      lat: place?.lat,
      lng: place?.lng,
      eta_time: etaTime,
      sequence,
      created_at: tx.now,
    })
    .execute();
  announceDriverDays(tx, [fromVehicleId, toVehicleId]);
  return id;
}

/** Moves the parcels that were scanned onto the other van, and says so in each job's history. */
async function takeOver({ tx, driver, happenedAt }: Doing, jobIds: string[]): Promise<void> {
  const batch = await JobBatch.lock(tx, driver, jobIds);
  const taken = batch.jobs.filter((job) => !obstacleFor(driver, job)).map(({ id }) => id);
  for (const id of taken) batch.change(id, (draft) => draft.record('handed_over', [], { happenedAt }));
  await tx.db
    .updateTable('loaded_parcels')
    .set({ vehicle_id: driver.id })
    .where('job_id', '=', anyOf(taken))
    .execute();
  await batch.save();
}

/** One of its two drivers says that a hand-over has happened. */
export async function confirmHandOver(doing: Doing, id: string): Promise<'unknown_job' | null> {
  const { tx, driver, happenedAt } = doing;
  const handOver = await tx.db.selectFrom('hand_overs').selectAll().where('id', '=', id).executeTakeFirst();
  const parties = handOver ? [handOver.from_vehicle_id, handOver.to_vehicle_id] : [];
  if (!handOver || !parties.includes(driver.id)) return 'unknown_job';

  const column = driver.id === handOver.to_vehicle_id ? 'received_at' : 'given_at';
  if (handOver[column]) return null;
  await tx.db.updateTable('hand_overs').set(column, happenedAt).where('id', '=', id).execute();
  if (column === 'received_at') {
    const jobIds = handOver.job_ids.toSorted();
    for (let start = 0; start < jobIds.length; start += MAX_JOBS_PER_BATCH)
      await takeOver(doing, jobIds.slice(start, start + MAX_JOBS_PER_BATCH));
  }
  announceDriverDays(tx, parties);
  return null;
}
