import { JOB_FIELD_NAMES, type JobFieldName } from './job-fields';

/** What names one job, what comes only in pairs, and what is said once at a job's birth. */
const ONE_JOB_ONLY: readonly JobFieldName[] = [
  'do_number',
  'address_lat',
  'address_lng',
  'pick_up_lat',
  'pick_up_lng',
  'primary_job_status',
];

/** The fields that one action may change on many jobs. */
export const BULK_FIELD_NAMES = JOB_FIELD_NAMES.filter((name) => !ONE_JOB_ONLY.includes(name));
