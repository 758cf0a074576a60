import { AFTER_PICK_UP, awaitsPickUp, type PickUpStage } from './pick-up';

export const JOB_TYPES = ['Delivery', 'Collection'] as const;
export type JobType = (typeof JOB_TYPES)[number];

export const JOB_STATUSES = [
  'info_recv',
  'in_transit',
  'at_warehouse',
  'dispatched',
  'picked_up',
  'head_to_delivery',
  'on_hold',
  'completed',
  'completed_partial',
  'failed',
  'return',
  'cancelled',
] as const;
export type JobStatus = (typeof JOB_STATUSES)[number];

export const OUTCOMES = ['completed', 'completed_partial', 'failed'] as const;
export type Outcome = (typeof OUTCOMES)[number];

const BEFORE_RELEASE = ['info_recv', 'in_transit', 'at_warehouse'] as const;

/** The statuses that a new job may start in. */
export const STARTING_STATUSES = [...BEFORE_RELEASE, 'dispatched'] as const;
export const DEFAULT_STATUS = 'dispatched' satisfies JobStatus;

/** Released work that a driver still has to do. */
export const DRIVER_OPEN_STATUSES = ['dispatched', 'picked_up', 'head_to_delivery'] as const;

const FROM_BEFORE_RELEASE = [...STARTING_STATUSES, 'on_hold', 'cancelled'] as const;

const NEXT_STATUSES: Record<JobStatus, readonly JobStatus[]> = {
  info_recv: FROM_BEFORE_RELEASE,
  in_transit: FROM_BEFORE_RELEASE,
  at_warehouse: FROM_BEFORE_RELEASE,
  dispatched: ['picked_up', 'head_to_delivery', ...OUTCOMES, 'info_recv', 'on_hold', 'cancelled'],
  picked_up: ['head_to_delivery', 'at_warehouse', ...OUTCOMES, 'on_hold', 'cancelled'],
  head_to_delivery: [...OUTCOMES, 'on_hold', 'cancelled'],
  on_hold: ['cancelled', 'return'],
  completed: [],
  completed_partial: [],
  failed: [],
  return: [],
  cancelled: [],
};

export interface StatusState {
  status: JobStatus;
  /** Where a held or skipped job goes back to. */
  resume_status: JobStatus | null;
  /** Set in pick-up mode. */
  pick_up_stage?: PickUpStage | null;
}

export function isOutcome(status: JobStatus): status is Outcome {
  return OUTCOMES.some((outcome) => outcome === status);
}

/** In whole or in part. */
export function isCompleted(status: JobStatus): boolean {
  return status === 'completed' || status === 'completed_partial';
}

/** True when no work remains: an outcome, a return or a cancellation. */
export function isClosed(status: JobStatus): boolean {
  return NEXT_STATUSES[status].length === 0;
}

export const OPEN_STATUSES = JOB_STATUSES.filter((status) => !isClosed(status));

export function isReleased(status: JobStatus): boolean {
  return !BEFORE_RELEASE.some((unreleased) => unreleased === status);
}

export function isDriverOpen(status: JobStatus): boolean {
  return DRIVER_OPEN_STATUSES.some((open) => open === status);
}

export function availableStatuses(state: StatusState): JobStatus[] {
  const { status, resume_status } = state;
  const barred = awaitsPickUp(state) ? [status, ...AFTER_PICK_UP] : [status];
  const next = NEXT_STATUSES[status].filter((candidate) => !barred.includes(candidate));
  return resume_status ? [resume_status, ...next] : next;
}

/** The state after a move. Holding a job that is under way resumes it from before the van set off. */
export function moveTo(state: StatusState, status: JobStatus): StatusState {
  const canGoBack = status === 'on_hold' || status === 'head_to_delivery';
  return { status, resume_status: canGoBack ? (state.resume_status ?? state.status) : null };
}

/** How a dispatcher sorts the day. Counts, filters, chips and map markers all use these groups. */
export const STATUS_GROUPS = [
  'unassigned',
  'assigned',
  'under_way',
  'completed',
  'completed_partial',
  'failed',
  'stopped',
] as const;
export type StatusGroup = (typeof STATUS_GROUPS)[number];

export function statusGroup(status: JobStatus, isAssigned: boolean): StatusGroup {
  if (isOutcome(status)) return status;
  if (status === 'on_hold' || isClosed(status)) return 'stopped';
  if (status === 'picked_up' || status === 'head_to_delivery') return 'under_way';
  return isAssigned ? 'assigned' : 'unassigned';
}

/** The catalogue key of a status's name; only a van on its way is worded by the job's type. */
export function statusLabelKey(status: JobStatus, type: JobType): string {
  const name = status === 'head_to_delivery' && type === 'Collection' ? 'head_to_collection' : status;
  return `domain:statuses.${name}`;
}
