import type { JobEvent } from '../jobs/job-history';
import { JOB_STATUSES, JOB_TYPES, type JobStatus, OUTCOMES } from '../jobs/job-status';

const OTHER_TRIGGERS = [
  'created',
  'updated',
  'assigned',
  'unassigned',
  'head_to_pick_up',
  'pick_up_failed',
  'deleted',
] as const;

/** A status stands for a job's arriving in it. */
export const WEBHOOK_TRIGGERS = [...JOB_STATUSES, ...OTHER_TRIGGERS] as const;
export type WebhookTrigger = (typeof WEBHOOK_TRIGGERS)[number];
export const DEFAULT_TRIGGERS: readonly WebhookTrigger[] = OUTCOMES;

/** Whose webhook it is. */
export const WEBHOOK_SOURCES = ['organisation', ...JOB_TYPES, 'user', 'job'] as const;
export type WebhookSource = (typeof WEBHOOK_SOURCES)[number];

export const WEBHOOK_CONTENT_TYPES = ['json', 'x-www-form-urlencoded'] as const;
export const WEBHOOK_VERSIONS = ['2', '1'] as const;

export const DELIVERY_STATUSES = ['pending', 'delivered', 'failed', 'skipped'] as const;
export type DeliveryStatus = (typeof DELIVERY_STATUSES)[number];

export const MAX_WEBHOOK_HEADERS = 20;
export const MAX_REPOSTED_AT_ONCE = 100;
export const WEBHOOK_LOG_DAYS = 30;

/** The history entries that can set off a webhook. */
export const WEBHOOK_EVENTS: JobEvent[] = [
  ...OTHER_TRIGGERS,
  'status_changed',
  'reopened',
  'restored',
  'undone',
];

interface HistoryEntry {
  event: JobEvent;
  status: JobStatus;
  vehicle_id: string | null;
  changed_fields: string[];
  earlier: Record<string, unknown>;
}

/** The triggers that an entry answers to, the most telling first. A webhook is sent once, for the first that it chose. */
export function triggersOf({
  event,
  status,
  vehicle_id,
  changed_fields,
  earlier,
}: HistoryEntry): WebhookTrigger[] {
  switch (event) {
    case 'created':
    case 'restored':
      return ['created', status];
    case 'status_changed':
    case 'reopened':
      return [status];
    case 'undone':
      if ('deleted_at' in earlier) return earlier.deleted_at ? ['created', status] : ['deleted'];
      return [
        ...(changed_fields.includes('status') ? [status] : []),
        ...('vehicle_id' in earlier ? ([vehicle_id ? 'assigned' : 'unassigned'] as const) : []),
        'updated',
      ];
    default:
      return OTHER_TRIGGERS.filter((trigger) => trigger === event);
  }
}
