import { isCalendarDate } from '@kerbside/domain/dates/calendar-date';
import { JOB_TYPES } from '@kerbside/domain/jobs/job-status';
import { AppLink, links, useToday } from '@kerbside/platform';
import { Button, EmptyState } from '@kerbside/ui';
import { CalendarX } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { matchPath, Navigate, useLocation, useParams } from 'react-router-dom';
import { DayView } from './day-view';

/** Reads the day and the type of job from the path. */
export function DayPage() {
  const { t } = useTranslation('mf-jobs');
  const { date } = useParams();
  const { pathname } = useLocation();
  const today = useToday();

  if (!date) return <Navigate to={links.day(today)} replace />;
  if (!isCalendarDate(date)) {
    return (
      <EmptyState
        icon={CalendarX}
        heading="h1"
        title={t('day.badDate.title')}
        description={t('day.badDate.description', { date: date.slice(0, 40) })}
        actions={
          <Button component={AppLink} to={links.day(today)}>
            {t('day.badDate.today')}
          </Button>
        }
      />
    );
  }
  return (
    <DayView date={date} type={JOB_TYPES.find((type) => matchPath(links.day(date, { type }), pathname))} />
  );
}
