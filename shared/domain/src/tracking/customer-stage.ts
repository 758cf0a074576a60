import type { JobEvent } from '../jobs/job-history';
import type { JobStatus } from '../jobs/job-status';
import { type PickUpStage, pickUpStageAfter } from '../jobs/pick-up';
import { TRACKING_STAGES, trackingStage } from '../jobs/tracking-stage';

/** The stages that a tracking page tells apart: a job with a pick-up has four more. */
export const CUSTOMER_STAGES = [
  ...TRACKING_STAGES,
  'pick_up_scheduled',
  'heading_to_pick_up',
  'pick_up_failed',
  'picked_up',
] as const;
export type CustomerStage = (typeof CUSTOMER_STAGES)[number];

export type PickUpProgress = PickUpStage | 'failed';

/** How far a pick-up has got after one more entry of its job's history. */
export function pickUpAfter(before: PickUpProgress, event: JobEvent, status: JobStatus): PickUpProgress {
  if (before === 'done' || pickUpStageAfter('waiting', status) === 'done') return 'done';
  if (event === 'head_to_pick_up') return 'heading';
  if (event === 'pick_up_failed') return 'failed';
  return event === 'pick_up_skipped' || event === 'status_changed' ? 'waiting' : before;
}

/** `pickUp` is null for a job that has none. */
export function customerStage(
  job: Parameters<typeof trackingStage>[0],
  pickUp: PickUpProgress | null,
  today: string,
): CustomerStage {
  const stage = trackingStage(job, today);
  if (pickUp === null) return stage;
  if (pickUp === 'done') return job.status === 'picked_up' || stage === 'info_received' ? 'picked_up' : stage;
  if (job.status !== 'dispatched') return stage;
  if (pickUp === 'heading') return 'heading_to_pick_up';
  if (pickUp === 'failed') return 'pick_up_failed';
  return stage === 'out_for_delivery' ? 'pick_up_scheduled' : stage;
}
