import { JOB_SECTIONS, type JobFieldName, type JobSection } from '@kerbside/domain/jobs/job-fields';
import type { JobType } from '@kerbside/domain/jobs/job-status';

/** Shown from the start. The others show when they hold something, or when their section is opened. */
export const EVERYDAY_FIELDS: ReadonlySet<JobFieldName> = new Set([
  'type',
  'do_number',
  'date',
  'time_window',
  'service_time',
  'assign_to',
  'instructions',
  'deliver_to_collect_from',
  'company_name',
  'phone_number',
  'notify_email',
  'address',
  'postal_code',
  'city',
  'address_lat',
  'address_lng',
  'weight',
  'payment_amount',
] as const);

/** Chosen from lists that the dashboard does not keep, or only a default for `status`. */
const API_ONLY_FIELDS: ReadonlySet<JobFieldName> = new Set([
  'group_id',
  'group_name',
  'contractor_group_id',
  'contractor_group_name',
  'primary_job_status',
] as const);

export interface FormSection {
  name: JobSection;
  fields: JobFieldName[];
}

export const FORM_SECTIONS: FormSection[] = JOB_SECTIONS.map(({ name, fields }) => ({
  name,
  fields: fields.filter((field) => !API_ONLY_FIELDS.has(field)),
}));

export function typeOf(values: { type?: unknown }): JobType {
  return values.type === 'Collection' ? 'Collection' : 'Delivery';
}
