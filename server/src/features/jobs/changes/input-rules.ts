import { checkField } from '@kerbside/domain/fields/check-field';
import { isStatusInUse, type JobSettings } from '@kerbside/domain/job-settings/job-settings';
import { jobFieldLabelKey, READ_ONLY_JOB_FIELDS } from '@kerbside/domain/jobs/job-fields';
import { type JobStatus, STARTING_STATUSES, statusLabelKey } from '@kerbside/domain/jobs/job-status';
import type { Actor } from '../../../platform/actor';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { invalidFields, toFieldError } from '../../../platform/errors';
import { domainText, message } from '../../../platform/messages';
import { readJobSettings } from '../../job-settings/read-job-settings';
import { refusal } from '../job-result';
import type { JobRow } from '../tables';
import { type References, readReferences } from './references';

/** All that a batch's inputs are judged by, read once. */
export interface InputRules {
  actor: Actor;
  settings: JobSettings;
  references: References;
}

export async function readInputRules(
  tx: TenantTransaction,
  actor: Actor,
  inputs: Record<string, unknown>[],
): Promise<InputRules> {
  return { actor, settings: await readJobSettings(tx), references: await readReferences(tx, inputs, actor) };
}

/** A held job may always resume, even in a status that has since been switched off. */
export function checkStatusInUse(
  { settings }: InputRules,
  job: Pick<JobRow, 'type' | 'resume_status'>,
  status: JobStatus,
): void {
  if (status === job.resume_status || isStatusInUse(settings, status)) return;
  const text = message('jobs.statusNotInUse', { status: domainText(statusLabelKey(status, job.type)) });
  throw refusal('validation_failed', 'status', 'invalid', text);
}

export function startingStatus(
  rules: InputRules,
  { status, primary_job_status }: Partial<JobRow>,
): JobStatus {
  // The office releases a customer's job.
  if (rules.actor.role === 'customer') return 'info_recv';
  const wanted = status ?? primary_job_status ?? rules.settings.primary_job_status;
  const allowed = STARTING_STATUSES.find((candidate) => candidate === wanted);
  if (!allowed) {
    const text = message('jobs.notAStartingStatus', {
      status: wanted,
      choices: STARTING_STATUSES.join(', '),
    });
    throw refusal('validation_failed', 'status', 'invalid', text);
  }
  checkStatusInUse(rules, { type: 'Delivery', resume_status: null }, allowed);
  return allowed;
}

/** Checks a text that is read-only on a job, except beside a change of its status. */
export function readRecordedText(
  name: 'reason' | 'note' | 'received_by_sent_by',
  given: unknown,
  field: string = name,
): string | null {
  const { value, problem } = checkField(READ_ONLY_JOB_FIELDS[name], given);
  if (problem) throw invalidFields([toFieldError({ ...problem, field, labelKey: jobFieldLabelKey(name) })]);
  return value?.toString() ?? null;
}
