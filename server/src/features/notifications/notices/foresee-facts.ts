import { type DateFormat, formatDate } from '@kerbside/domain/dates/calendar-date';
import {
  isOutcome,
  type JobStatus,
  type JobType,
  OUTCOMES,
  statusLabelKey,
} from '@kerbside/domain/jobs/job-status';
import type { Template } from '@kerbside/domain/notifications/template';
import { domainText } from '../../../platform/messages';
import type { JobFacts } from './read-facts';
import { SAMPLE_TIME } from './sample-facts';

/** For a preview on a job that has not yet come to its template's moment: makes up what that moment would bring. */
export function foreseeFacts(
  facts: JobFacts,
  { trigger, events }: Template,
  dateFormat: DateFormat,
  job?: { status: JobStatus; type: JobType },
): JobFacts {
  const values = { ...facts.values };
  if (trigger === 'eta') values.eta ??= SAMPLE_TIME;
  const outcome = trigger === 'events' && OUTCOMES.find((status) => events.includes(status));
  if (outcome && !(job && isOutcome(job.status))) {
    values.status = domainText(statusLabelKey(outcome, job?.type ?? 'Delivery'));
    values.pod_at = `${formatDate(facts.date, dateFormat)} ${SAMPLE_TIME}`;
  }
  return { ...facts, values };
}
