import { OUTCOMES, STARTING_STATUSES } from '@kerbside/domain/jobs/job-status';
import { type SqlBool, sql } from 'kysely';
import { anyText } from '../../platform/database/any-of';

const WORK_STATUSES = ['picked_up', 'head_to_delivery', 'return', ...OUTCOMES];
const WORK_EVENTS = ['head_to_pick_up', 'pick_up_failed', 'proof_flagged'];

/** A condition on `jobs`: a driver has set off for it or done more, whatever its status is now. */
export const hasStarted = sql<SqlBool>`(case when jobs.version = 1 then false else exists (
  select from job_milestones as entry
  where entry.job_id = jobs.id and (entry.status = ${anyText(WORK_STATUSES)} or entry.event = ${anyText(WORK_EVENTS)})
) end)`;

/** A condition on `jobs`: an import may still change or remove it. A held or cancelled job is someone's decision. */
export const isUntouched = sql<SqlBool>`(jobs.status = ${anyText(STARTING_STATUSES)} and not ${hasStarted})`;
