import { JOB_FIELD_NAMES } from '@kerbside/domain/jobs/job-fields';
import { newId, newSecret } from '../../../platform/ids';
import { type JobRow, NAMED_REFERENCES } from '../tables';

const TRACKING_TOKEN_BYTES = 16;

/** The columns that hold what a person or an integration wrote. */
export const WRITTEN_COLUMNS = JOB_FIELD_NAMES.filter(
  (name) => !(name in NAMED_REFERENCES),
) as (keyof JobRow)[];

const NULL_COLUMNS = Object.fromEntries(WRITTEN_COLUMNS.map((name) => [name, null]));

export function blankJob(now: Date): JobRow {
  const own: Partial<JobRow> = {
    id: newId(),
    type: 'Delivery',
    vehicle_id: null,
    resume_status: null,
    version: 0,
    attempt: 1,
    tracking_token: newSecret(TRACKING_TOKEN_BYTES),
    items_count: 0,
    pick_up_failed_count: 0,
    created_at: now,
  };
  return { ...NULL_COLUMNS, ...own } as JobRow;
}
