import { capacityUse } from '@kerbside/domain/jobs/job-load';
import { isClosed, JOB_STATUSES } from '@kerbside/domain/jobs/job-status';
import type { Actor } from '../../platform/actor';
import { anyText } from '../../platform/database/any-of';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { ApiError, type FieldError } from '../../platform/errors';
import { message } from '../../platform/messages';
import type { VehicleRow } from '../vehicles/tables';
import { checkAssignable } from './assign-jobs';
import { checkPermission } from './changes/check-scope';
import { JobBatch } from './changes/job-batch';
import type { JobDraft } from './changes/job-draft';
import { findAssignableVehicle } from './changes/references';
import { type JobResult, refusal } from './job-result';
import type { JobRow } from './tables';

interface Round {
  vehicle_id: string;
  /** Its unfinished jobs in their new order, each with the vehicle that the caller saw it on. */
  jobs: { id: string; seen_vehicle_id: string }[];
}

export interface Arrangement {
  date: string;
  rounds: Round[];
  /** Goes ahead although a vehicle is overloaded or late, or is given another group's job. */
  force?: boolean;
}

/**
 * Moves jobs between vehicles and numbers each round, after the stops that it has finished. `foreseen` holds the
 * objections that took road times to find, and so were found before the transaction.
 */
export async function arrangeJobs(
  tx: TenantTransaction,
  actor: Actor,
  { date, rounds, force }: Arrangement,
  foreseen: FieldError[] = [],
): Promise<JobResult[]> {
  checkPermission(actor, 'jobs.assign');
  const vehicles = new Map<Round, VehicleRow>();
  for (const round of rounds) {
    const isGivenWork = round.jobs.some((job) => job.seen_vehicle_id !== round.vehicle_id);
    vehicles.set(round, await findAssignableVehicle(tx, actor, round.vehicle_id, { isGivenWork }));
  }
  const batch = await JobBatch.lock(
    tx,
    actor,
    rounds.flatMap(({ jobs }) => jobs.map(({ id }) => id)),
  );

  const results: JobResult[] = [];
  const objections = [...foreseen];
  for (const [round, vehicle] of vehicles) {
    const checked = round.jobs.map(({ id, seen_vehicle_id }) =>
      batch.change(id, ({ job }) => {
        checkAssignable(job);
        if (job.date !== date || job.vehicle_id !== seen_vehicle_id)
          throw refusal('conflict', 'assign_to', 'conflict', message('jobs.movedMeanwhile'));
        return job;
      }),
    );
    results.push(...checked);
    const jobs = checked.flatMap((result) => (result.error ? [] : result.value));
    objections.push(...objectionsTo(actor, vehicle, jobs));

    const first = (await lastFinishedSequence(tx, vehicle.id, date)) + 1;
    const undisturbed = countUndisturbed(vehicle.id, jobs);
    for (const [index, { id }] of jobs.entries())
      batch.change(id, (draft) => takePlace(draft, vehicle.id, first + index, index < undisturbed));
  }

  if (objections.length > 0 && !force)
    throw new ApiError('update_failed', objections.map((each) => each.message).join(' '), objections);
  await batch.save();
  return results;
}

function takePlace(draft: JobDraft, vehicleId: string, job_sequence: number, keepsEta: boolean): void {
  const { job } = draft;
  draft.assign(vehicleId, { job_sequence });
  const values = { job_sequence, eta_time: keepsEta ? job.eta_time : null };
  const changed = (['job_sequence', 'eta_time'] as const).filter((name) => values[name] !== job[name]);
  if (changed.length === 0) return;
  draft.write(values);
  draft.record('updated', changed);
}

/** How many of the first stops are the van's own in their old order: only their ETAs still hold. */
function countUndisturbed(vehicleId: string, jobs: JobRow[]): number {
  const place = ({ job_sequence }: JobRow) => job_sequence ?? Number.MAX_SAFE_INTEGER;
  const before = jobs.filter((job) => job.vehicle_id === vehicleId).sort((a, b) => place(a) - place(b));
  const firstMoved = jobs.findIndex((job, index) => job !== before[index]);
  return firstMoved < 0 ? jobs.length : firstMoved;
}

function objectionsTo(actor: Actor, vehicle: VehicleRow, jobs: JobRow[]): FieldError[] {
  const incoming = jobs.filter((job) => job.vehicle_id !== vehicle.id);
  const strangers = incoming.filter(
    ({ group_id }) => group_id && vehicle.group_ids.length > 0 && !vehicle.group_ids.includes(group_id),
  );
  const isOverloaded = capacityUse(vehicle, jobs, actor.organisation.weightUnit).some(
    ({ used, limit }) => used > limit,
  );
  const numbers = strangers.map(({ do_number }) => do_number).join(', ');
  const texts = [
    ...(numbers ? [message('jobs.groupMismatch', { vehicle: vehicle.name, numbers })] : []),
    ...(incoming.length > 0 && isOverloaded ? [message('jobs.overCapacity', { vehicle: vehicle.name })] : []),
  ];
  return texts.map((text) => ({ field: 'force', codes: ['needs_force'], message: text }));
}

async function lastFinishedSequence(tx: TenantTransaction, vehicleId: string, date: string): Promise<number> {
  const { last } = await tx.db
    .selectFrom('jobs')
    .select(({ fn }) => fn.max('job_sequence').as('last'))
    .where('vehicle_id', '=', vehicleId)
    .where('date', '=', date)
    .where('deleted_at', 'is', null)
    .where('status', '=', anyText(JOB_STATUSES.filter(isClosed)))
    .executeTakeFirstOrThrow();
  return last ?? 0;
}
