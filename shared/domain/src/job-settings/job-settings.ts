import catalogue from '../../locales/en.json';
import { DEFAULT_FAILURE_REASONS } from '../driver/failure-reasons';
import { DEFAULT_POD_RULES, type PodRules } from '../driver/pod-settings';
import type { ItemFieldName } from '../jobs/item-fields';
import type { JobFieldName } from '../jobs/job-fields';
import { DEFAULT_STATUS, type JobStatus, type JobType, type STARTING_STATUSES } from '../jobs/job-status';

/** On the form from the start; behind "More fields"; or switched off on every screen. */
export const FIELD_DISPLAYS = ['always', 'on_request', 'off'] as const;

export interface FieldSettings {
  display: (typeof FIELD_DISPLAYS)[number];
  required: boolean;
  /** In place of the catalogue's; empty for none. */
  label: string;
  /** Offered in a dropdown. */
  values: string[];
  /** Nothing but `values` is accepted. */
  restricted: boolean;
  for_driver: boolean;
}

/** Only what differs from a field's defaults is stored. Read it through `fieldSettings`. */
export type FieldChoices<Name extends string> = Partial<Record<Name, Partial<FieldSettings>>>;

export const OPTIONAL_STATUSES = ['in_transit', 'at_warehouse', 'on_hold', 'return'] as const;
export const RESCHEDULE_MODES = ['none', 'all', 'per_job'] as const;
/** One to eleven months, or one to five years. */
export const RETENTION_MONTHS: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 24, 36, 48, 60];
/** How a phone orders the stops that have no sequence. */
export const DRIVER_SORTS = ['time_window', 'do_number', 'postal_code', 'zone', 'priority'] as const;

export interface JobSettings {
  fields: Record<JobType, FieldChoices<JobFieldName>>;
  item_fields: Record<JobType, FieldChoices<ItemFieldName>>;
  /** Off, the labels in `fields` are kept but not used. */
  use_custom_label: boolean;
  primary_job_status: (typeof STARTING_STATUSES)[number];
  /** Those of the optional statuses that are in use. */
  optional_statuses: (typeof OPTIONAL_STATUSES)[number][];
  failure_reasons: Record<JobType, string[]>;
  reject_reasons: Record<JobType, string[]>;
  preset_notes: Record<JobType, string[]>;
  pod: PodRules;
  auto_reschedule: (typeof RESCHEDULE_MODES)[number];
  /** Counts the first attempt. */
  max_attempts: number;
  /** For new jobs that have no D.O. number and no group that numbers them. */
  numbering: { enabled: boolean; prefix: string; digits: number };
  delete_completed_jobs: boolean;
  /** Null keeps jobs for ever. */
  retention_months: number | null;
  /** As the API's `sort`: a field, after `-` for descending. Null is the table's own order. */
  table_sort: string | null;
  driver_sort: (typeof DRIVER_SORTS)[number];
}

const DEFAULT_REJECT_REASONS = Object.values(catalogue.rejectReasons);

export const DEFAULT_JOB_SETTINGS: JobSettings = {
  fields: { Delivery: {}, Collection: {} },
  item_fields: { Delivery: {}, Collection: {} },
  use_custom_label: true,
  primary_job_status: DEFAULT_STATUS,
  optional_statuses: [...OPTIONAL_STATUSES],
  failure_reasons: DEFAULT_FAILURE_REASONS,
  reject_reasons: { Delivery: DEFAULT_REJECT_REASONS, Collection: DEFAULT_REJECT_REASONS },
  preset_notes: { Delivery: [], Collection: [] },
  pod: DEFAULT_POD_RULES,
  auto_reschedule: 'none',
  max_attempts: 3,
  numbering: { enabled: false, prefix: 'DO-', digits: 6 },
  delete_completed_jobs: false,
  retention_months: null,
  table_sort: null,
  driver_sort: 'time_window',
};

/** No job enters a status that is not in use; one that is already in it may stay, or resume it after a hold. */
export function isStatusInUse(settings: Pick<JobSettings, 'optional_statuses'>, status: JobStatus): boolean {
  const isThis = (candidate: JobStatus) => candidate === status;
  return !OPTIONAL_STATUSES.some(isThis) || settings.optional_statuses.some(isThis);
}
