import { daysBetween } from '@kerbside/domain/dates/calendar-date';
import {
  GROUPINGS,
  type Grouping,
  MAX_BASIC_REPORT_DAYS,
  REPORTS,
  type ReportName,
} from '@kerbside/domain/reports/reports';
import type { Actor } from '../../platform/actor';
import { ApiError, forbidden, invalidField } from '../../platform/errors';
import { message } from '../../platform/messages';
import { canSeeFigure, meetsNeeds } from '../jobs/figures/figure-conditions';
import type { ReportQuery } from './schemas';

function checkPlan({ organisation }: Actor, name: ReportName, by: Grouping, query: ReportQuery): void {
  if (organisation.features.includes('advanced_reports')) return;
  const refusal = (text: string) => new ApiError('plan_required', text);
  if (REPORTS[name].isAdvanced) throw refusal(message('reports.needsPlan'));
  if (GROUPINGS[by].isAdvanced || query.group_id || query.contractor_group_id)
    throw refusal(message('reports.filterNeedsPlan'));
  if (daysBetween(query.from, query.to) >= MAX_BASIC_REPORT_DAYS)
    throw refusal(message('reports.rangeNeedsPlan', { limit: MAX_BASIC_REPORT_DAYS }));
}

/** Refuses what the report, the actor's rights or their plan do not allow, and settles its rows and columns. */
export function checkReport(actor: Actor, name: ReportName, query: ReportQuery) {
  const report = REPORTS[name];
  const { by = report.groupings[0], type, group_id, contractor_group_id } = query;
  if (!report.groupings.includes(by))
    throw invalidField(
      'by',
      'invalid',
      message('reports.wrongGrouping', { groupings: report.groupings.join(', ') }),
    );
  if (name === 'distance' && (type || group_id || contractor_group_id))
    throw new ApiError('invalid_data', message('reports.onlyByVehicle'));

  const figures = report.figures.filter((figure) => canSeeFigure(actor, figure));
  if (!meetsNeeds(actor, report) || !meetsNeeds(actor, GROUPINGS[by]) || figures[0] !== report.figures[0])
    throw forbidden();
  checkPlan(actor, name, by, query);
  return { by, figures };
}
