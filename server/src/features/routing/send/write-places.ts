import { MAX_JOBS_PER_BATCH } from '@kerbside/domain/jobs/job-limits';
import { isReleased } from '@kerbside/domain/jobs/job-status';
import type { JobChange, PlanJob } from '@kerbside/domain/routing/plan';
import type { Actor } from '../../../platform/actor';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { message } from '../../../platform/messages';
import { checkPermission } from '../../jobs/changes/check-scope';
import { JobBatch } from '../../jobs/changes/job-batch';
import type { JobDraft } from '../../jobs/changes/job-draft';
import { changeOf, isUnderWay } from '../plan-jobs';
import type { RefusedJob } from '../schemas';

/** A job's place in a round, to be written only if the job is still as it was seen. */
export interface Place {
  seen: PlanJob;
  vehicle_id: string | null;
  job_sequence: number | null;
  eta_time: string | null;
  /** Given the run number that the job has, the one that it should have. */
  runNumber?(current: string | null): string | null;
  /** Lets its driver see it. */
  release?: boolean;
  /** It may leave a van that has its parcel, or is on its way to it. */
  evenUnderWay?: boolean;
}

function takePlace(draft: JobDraft, { vehicle_id, job_sequence, eta_time, runNumber, release }: Place): void {
  const { job } = draft;
  draft.assign(vehicle_id, { job_sequence, eta_time });
  const values = {
    job_sequence,
    eta_time,
    run_number: runNumber ? runNumber(job.run_number) : job.run_number,
  };
  const changed = (['job_sequence', 'eta_time', 'run_number'] as const).filter(
    (name) => values[name] !== job[name],
  );
  if (changed.length > 0) {
    draft.write(values);
    draft.record('updated', changed);
  }
  if (release && !isReleased(job.status)) draft.changeStatus('dispatched');
}

/** Writes any number of places in the caller's transaction, which has locked their vehicles. Answers those refused. */
export async function writePlaces(
  tx: TenantTransaction,
  actor: Actor,
  date: string,
  all: Place[],
): Promise<RefusedJob[]> {
  checkPermission(actor, 'jobs.assign');
  const refused: RefusedJob[] = [];
  // Jobs are locked in the order of their ids, across batches too.
  const ordered = all.toSorted((a, b) => (a.seen.id < b.seen.id ? -1 : 1));
  for (let start = 0; start < ordered.length; start += MAX_JOBS_PER_BATCH) {
    const places = ordered.slice(start, start + MAX_JOBS_PER_BATCH);
    const ids = places.map(({ seen }) => seen.id);
    const batch = await JobBatch.lock(tx, actor, ids);
    for (const place of places) {
      const { id, do_number } = place.seen;
      const refuse = (change: JobChange, text = message(`routing.jobChanges.${change}`)) =>
        refused.push({ job_id: id, do_number, change, message: text });
      const job = batch.get(id)?.job;
      const change = changeOf(place.seen, job, date, actor);
      if (change) refuse(change);
      else if (job && isUnderWay(job) && !place.evenUnderWay && job.vehicle_id !== place.vehicle_id)
        refuse('changed', message('routing.underWay'));
      else {
        const { error } = batch.change(id, (draft) => takePlace(draft, place));
        if (error) refuse('changed', error.message);
      }
    }
    await batch.save();
  }
  return refused;
}
