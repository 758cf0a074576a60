import { MAX_JOBS_PER_BATCH } from '@kerbside/domain/jobs/job-limits';
import { OPEN_STATUSES } from '@kerbside/domain/jobs/job-status';
import { type Actor, systemActor } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { unpairVehicle } from '../driver/devices/pairing';
import { assignJobs } from '../jobs/assign-jobs';
import { findVehicle } from './find-vehicles';
import { lockFleet } from './save-vehicle';

/** Frees the vehicle's name, its place in the plan, its phone, its tracker and its open jobs. Its row stays for history. */
export async function deleteVehicle(tx: TenantTransaction, actor: Actor, id: string): Promise<void> {
  await lockFleet(tx);
  await findVehicle(tx, actor, id);
  // First, because it waits for assignments that are under way and bars new ones.
  await tx.db.updateTable('vehicles').set({ deleted_at: tx.now }).where('id', '=', id).execute();
  await unassignOpenJobs(tx, actor, id);
  await unpairVehicle(tx, id);
  await tx.db.deleteFrom('trackers').where('vehicle_id', '=', id).execute();
}

async function unassignOpenJobs(tx: TenantTransaction, actor: Actor, vehicleId: string): Promise<void> {
  const jobs = await tx.db
    .selectFrom('jobs')
    .select('id')
    .where('vehicle_id', '=', vehicleId)
    .where('status', 'in', OPEN_STATUSES)
    .where('deleted_at', 'is', null)
    // Locked, so that a job being moved to another vehicle is left with that one.
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
  // History names the user, but no job is left stranded because it lies outside their groups.
  const unrestricted = {
    ...systemActor(actor.organisation),
    kind: actor.kind,
    id: actor.id,
    name: actor.name,
  };
  for (let start = 0; start < jobs.length; start += MAX_JOBS_PER_BATCH) {
    const ids = jobs.slice(start, start + MAX_JOBS_PER_BATCH).map(({ id }) => id);
    await assignJobs(tx, unrestricted, ids, null);
  }
}
