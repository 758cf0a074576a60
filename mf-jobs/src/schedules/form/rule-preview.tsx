import { addDays, daysBetween } from '@kerbside/domain/dates/calendar-date';
import { nextDates, type Progress, toNextDate } from '@kerbside/domain/recurrence/plan-dates';
import { useDateFormats, useProfile, useToday } from '@kerbside/platform';
import { Alert, Box, color, hairline, radius, Typography } from '@kerbside/ui';
import { useFormikContext } from 'formik';
import { useTranslation } from 'react-i18next';
import { NextDates } from '../next-dates';
import { useRuleWords } from '../use-rule-words';
import { readScheduleValues, type ScheduleValues } from './schedule-values';

const frame = {
  p: 2,
  alignSelf: 'start',
  border: hairline,
  borderRadius: radius.control,
  bgcolor: color.canvas,
};

/** The day at whose start a date's jobs are created. Days in advance that are not yet a number count as none. */
function midnightOf(date: string, leadDays: number, today: string): string {
  return addDays(today, Math.max(1, daysBetween(today, date) - (leadDays || 0)));
}

/** The form's rule in words and as dates, worked out as the server will. */
export function RulePreview({ progress }: { progress: Progress }) {
  const { t } = useTranslation('mf-jobs');
  const { date_format, non_working_weekdays, non_working_dates } = useProfile().current_organization;
  const { values } = useFormikContext<ScheduleValues>();
  const today = useToday();
  const formats = useDateFormats();
  const ruleWords = useRuleWords();
  const { data, isRuleSound } = readScheduleValues(values, date_format);

  function content() {
    if (!isRuleSound)
      return <Typography sx={{ color: color.textSecondary }}>{t('schedules.form.unfinished')}</Typography>;
    const closed = { weekdays: non_working_weekdays, dates: non_working_dates };
    const dates = nextDates(data.rule, closed, addDays(today, 1), progress);
    const [first] = nextDates(data.rule, closed, today, progress);
    const isDueToday = first?.date === today && !first.isMade && progress.madeCount === 0;
    const next = dates.find(({ isMade }) => !isMade);
    const firstRun =
      next && progress.madeCount === 0 && !isDueToday && midnightOf(next.date, data.lead_days, today);
    return (
      <>
        <Typography variant="subtitle1" component="p" aria-live="polite" sx={{ mb: 1 }}>
          {ruleWords(data.rule)}
        </Typography>
        {isDueToday && (
          <Alert severity="info" sx={{ mb: 1 }}>
            {t('schedules.form.today')}
          </Alert>
        )}
        {dates.length > 0 && <NextDates dates={dates.map(toNextDate)} />}
        {dates.length === 0 && !isDueToday && (
          <Alert severity="warning">{t('schedules.warnings.no_dates')}</Alert>
        )}
        {firstRun && (
          <Typography variant="body2" sx={{ mt: 1, pt: 1, borderTop: hairline, color: color.textSecondary }}>
            {t('schedules.form.firstRun', { date: formats.date(firstRun) })}
          </Typography>
        )}
      </>
    );
  }
  return (
    <Box component="section" aria-label={t('schedules.form.preview')} sx={frame}>
      {content()}
    </Box>
  );
}
