import type { ActionFlag, Place } from '@kerbside/domain/driver/driver-actions';
import { JobBatch } from '../../jobs/changes/job-batch';
import type { JobDraft } from '../../jobs/changes/job-draft';
import { headToJob } from '../../jobs/head-to-job';
import { nearnessTo } from '../../proofs/nearness';
import type { Doing } from '../doing';

export function recordArrival(draft: JobDraft, place: Place | null | undefined, happenedAt: Date): void {
  draft.write({
    arrived_at: happenedAt,
    arrived_lat: place?.lat.toFixed(7) ?? null,
    arrived_lng: place?.lng.toFixed(7) ?? null,
    arrived_address: nearnessTo(draft.job, place)?.address ?? null,
  });
  draft.record('arrived', [], { happenedAt });
}

/** The van is at the door. It was heading there, whether or not its driver said so. */
export async function arriveAtJob(
  { tx, driver, happenedAt }: Doing,
  jobId: string,
  place: Place | null | undefined,
): Promise<ActionFlag | null> {
  const obstacle = await headToJob(tx, driver, jobId, happenedAt);
  if (obstacle) return obstacle;

  const batch = await JobBatch.lock(tx, driver, [jobId]);
  batch.change(jobId, (draft) => recordArrival(draft, place, happenedAt));
  await batch.save();
  return null;
}
