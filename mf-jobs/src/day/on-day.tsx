import { isCalendarDate } from '@kerbside/domain/dates/calendar-date';
import { AppLink, links, useDateFormats, usePageTitle, useToday } from '@kerbside/platform';
import { Button, EmptyState } from '@kerbside/ui';
import { CalendarX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useParams } from 'react-router-dom';

/** Reads the day from the path, titles the page with it, and explains one that does not exist. */
export function OnDay({ children }: { children(date: string): ReactNode }) {
  const { t } = useTranslation('mf-jobs');
  const { date } = useParams();
  const today = useToday();
  const { longDate } = useDateFormats();
  usePageTitle(date && isCalendarDate(date) ? longDate(date) : undefined);

  if (!date) return <Navigate to={links.day(today)} replace />;
  if (isCalendarDate(date)) return children(date);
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
