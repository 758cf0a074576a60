import { MAX_LISTED_JOBS } from '@kerbside/domain/invoices/invoice-limits';
import type { Actor } from '../../platform/actor';
import { addUpSurvey } from './add-up-survey';
import { NO_DETAILS, termsOf } from './invoice-terms';
import { findRepeatedPeriods } from './repeated-periods';
import type { PreviewView } from './schemas';
import { type InOrganisation, type Scope, surveyJobs } from './survey-jobs';
import { sumsView } from './view-invoice';

/** What an invoice of these jobs would come to, and what it would leave out. */
export async function previewInvoice(
  inOrganisation: InOrganisation,
  actor: Actor,
  scope: Scope,
): Promise<PreviewView> {
  const survey = await surveyJobs(inOrganisation, actor, scope);
  const { obstacles, ...sums } = addUpSurvey(survey);
  const { currency } = actor.organisation;
  const draft = { group_id: scope.group_id, client: NO_DETAILS, currency, subtotal: sums.subtotal };
  const terms = await inOrganisation((tx) => termsOf(tx, actor.organisation, draft));
  return {
    unpriced_count: survey.unpriced.length,
    unpriced_jobs: survey.unpriced
      .slice(0, MAX_LISTED_JOBS)
      .map(({ job, reason }) => ({ job_id: job.id, do_number: job.do_number, reason })),
    unpriced_periods: obstacles,
    repeated_periods: await inOrganisation((tx) => findRepeatedPeriods(tx, survey, sums.period_prices)),
    skipped: survey.skipped,
    ...sumsView({ ...sums, ...terms, currency, job_count: survey.priced.length }),
  };
}
