import type { JobStatus, JobType } from './job-status';

export const TRACKING_STAGES = [
  'info_received',
  'scheduled',
  'out_for_delivery',
  'heading_to',
  'completed',
  'completed_partial',
  'failed',
  'on_hold',
  'return',
  'cancelled',
] as const;
export type TrackingStage = (typeof TRACKING_STAGES)[number];

interface TrackedJob {
  status: JobStatus;
  date: string;
  isAssigned: boolean;
}

/** What the customer is told. `today` is the organisation's. */
export function trackingStage({ status, date, isAssigned }: TrackedJob, today: string): TrackingStage {
  switch (status) {
    case 'info_recv':
    case 'in_transit':
    case 'at_warehouse':
      return 'info_received';
    case 'dispatched':
    case 'picked_up':
      if (!isAssigned) return 'info_received';
      return date > today ? 'scheduled' : 'out_for_delivery';
    case 'head_to_delivery':
      return 'heading_to';
    default:
      return status;
  }
}

/** The catalogue key of the API's `tracking_status` text. */
export function trackingLabelKey(stage: TrackingStage, type: JobType): string {
  const isOut = stage === 'out_for_delivery' || stage === 'heading_to';
  if (isOut) return `domain:tracking.${type === 'Collection' ? 'out_for_collection' : 'out_for_delivery'}`;
  return `domain:tracking.${stage}`;
}
