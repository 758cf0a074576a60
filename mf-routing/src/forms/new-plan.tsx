import { LOAD_UNITS } from '@kerbside/domain/routing/plan';
import { useDateFormats } from '@kerbside/platform';
import { color, Typography } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import type { SurveyRouteJobsApiResponse } from '../generated/endpoints';
import { useFigures } from '../plan/use-figures';
import type { Fleet } from './use-fleet';

export interface NewPlanProps {
  date: string;
  /** Without them, the day's open jobs. */
  jobIds?: string[];
  survey: SurveyRouteJobsApiResponse['data'];
  fleet: Fleet;
  /** The name, numbered if the day already has it. */
  freeName(name: string): string;
  onClose(): void;
}

/** What is about to be planned, in a line. */
export function JobsSummary({ date, survey }: Pick<NewPlanProps, 'date' | 'survey'>) {
  const { t } = useTranslation('mf-routing');
  const { longDate } = useDateFormats();
  const { amount } = useFigures();
  const loads = LOAD_UNITS.filter((unit) => survey.load[unit] > 0).map((unit) =>
    amount(unit, survey.load[unit]),
  );
  return (
    <Typography sx={{ color: color.textSecondary }}>
      <b style={{ fontWeight: 600, color: color.text }}>{t('form.jobs', { count: survey.job_count })}</b>
      {['', ...loads, longDate(date)].join(' · ')}
    </Typography>
  );
}
