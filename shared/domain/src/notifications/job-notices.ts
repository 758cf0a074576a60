import type { JobEvent } from '../jobs/job-history';
import { isClosed, isDriverOpen, type JobStatus } from '../jobs/job-status';
import type { PickUpStage } from '../jobs/pick-up';

/** What a template can be sent on, in the order in which a job meets them. */
export const NOTICE_EVENTS = [
  'created',
  'in_transit',
  'at_warehouse',
  'assigned',
  'dispatched',
  'head_to_pick_up',
  'picked_up',
  'pick_up_failed',
  'head_to_delivery',
  'arrived',
  'completed',
  'completed_partial',
  'failed',
  'rescheduled',
  'on_hold',
  'return',
  'cancelled',
] as const;
export type NoticeEvent = (typeof NOTICE_EVENTS)[number];

/** What a message tells of a job. */
export type NoticeTopic = NoticeEvent | 'reminder' | 'eta';

interface HistoryEntry {
  event: JobEvent;
  status: JobStatus;
  vehicle_id: string | null;
  changed_fields: string[];
  /** The job's. */
  attempt: number;
}

/** The history entries that can be an event. */
export const NOTICED_ENTRIES: JobEvent[] = [
  'created',
  'updated',
  'undone',
  'assigned',
  'status_changed',
  'head_to_pick_up',
  'pick_up_failed',
  'arrived',
];

export function eventsOf({
  event,
  status,
  vehicle_id,
  changed_fields,
  attempt,
}: HistoryEntry): NoticeEvent[] {
  // A released job is news only once it has a driver.
  const isNews = status !== 'info_recv' && (status !== 'dispatched' || vehicle_id !== null);
  const reached = isNews ? [status] : [];
  switch (event) {
    case 'created':
      return [attempt > 1 ? 'rescheduled' : 'created', ...reached];
    case 'updated':
    case 'undone':
      return changed_fields.includes('date') ? ['rescheduled'] : [];
    case 'assigned':
      return status === 'dispatched' ? ['assigned', 'dispatched'] : ['assigned'];
    case 'status_changed':
      return reached;
    case 'head_to_pick_up':
    case 'pick_up_failed':
    case 'arrived':
      return [event];
    default:
      return [];
  }
}

interface NoticedJob {
  status: JobStatus;
  date: string;
  vehicle_id: string | null;
  pick_up_stage: PickUpStage | null;
  deleted_at: Date | null;
}

/** Whether a message that was written while the job had `date` would still be true. `today` is the organisation's. */
export function stillHolds(topic: NoticeTopic, date: string | null, job: NoticedJob, today: string): boolean {
  const { status } = job;
  if (job.deleted_at) return false;
  const isAhead = !isClosed(status) && status !== 'on_hold' && job.date >= today;
  switch (topic) {
    case 'created':
      return isAhead;
    case 'assigned':
      return isAhead && job.vehicle_id !== null;
    case 'dispatched':
      return isAhead && job.vehicle_id !== null && isDriverOpen(status);
    case 'rescheduled':
    case 'reminder':
      return isAhead && job.date === date;
    case 'eta':
      return isDriverOpen(status) && job.date === date;
    case 'head_to_pick_up':
      return job.pick_up_stage === 'heading';
    case 'picked_up':
      return job.pick_up_stage !== 'waiting' && !isClosed(status);
    case 'pick_up_failed':
      return job.pick_up_stage !== 'done';
    case 'arrived':
      return isDriverOpen(status);
    case 'in_transit':
    case 'at_warehouse':
      return isAhead && status === topic;
    default:
      return status === topic;
  }
}

/** News of where a van is now is dropped after this many minutes. Other messages wait for as long as they are true. */
export const FRESH_MINUTES: Partial<Record<NoticeTopic, number>> = {
  eta: 30,
  arrived: 30,
  head_to_pick_up: 120,
  head_to_delivery: 120,
};
