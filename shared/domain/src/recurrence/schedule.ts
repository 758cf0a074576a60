import type { JobFieldName } from '../jobs/job-fields';
import { MAX_JOBS_PER_BATCH } from '../jobs/job-limits';

export const MAX_SCHEDULES = 500;
/** One date's jobs are made in one batch. */
export const MAX_SCHEDULE_JOBS = MAX_JOBS_PER_BATCH;
export const MAX_SCHEDULE_NAME = 100;
export const MAX_LEAD_DAYS = 31;

/** The last two make nothing, and are warned of. */
export const SCHEDULE_STATES = ['active', 'paused', 'finished', 'no_dates', 'no_jobs'] as const;
export type ScheduleState = (typeof SCHEDULE_STATES)[number];

export const RUN_STATUSES = ['success', 'partially_scheduled', 'not_scheduled'] as const;
export type RunStatus = (typeof RUN_STATUSES)[number];

/** Why a date was not tried at all. */
export const RUN_REASONS = ['non_working_day', 'missed', 'no_jobs'] as const;
export type RunReason = (typeof RUN_REASONS)[number];

/** What is true of one day's job only, and so is not kept in a schedule. */
export const ONE_DAY_FIELDS: readonly JobFieldName[] = [
  'date',
  'start_date',
  'job_received_date',
  'status',
  'primary_job_status',
  'eta_time',
  'pod_time',
];
