import { AppLink, lazyPart, links } from '@kerbside/platform';
import { Button, iconOnlyOnPhone, LoadingState } from '@kerbside/ui';
import { Route } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { matchPath, useLocation } from 'react-router-dom';
import { DayHeader } from './day-header';
import { DayJobs } from './day-jobs';
import { DAY_VIEW_NAMES, DAY_VIEWS, listsJobs, TYPE_OF_VIEW } from './day-views';
import { OnDay } from './on-day';
import { useDayEntry } from './use-day-entry';

const DayCarriers = lazyPart(
  async () => (await import('./carriers/day-carriers')).DayCarriers,
  <LoadingState />,
);

function Day({ date }: { date: string }) {
  const { t } = useTranslation('mf-jobs');
  const { pathname } = useLocation();
  const view = DAY_VIEW_NAMES.find((name) => matchPath(DAY_VIEWS[name](date), pathname)) ?? 'all';
  const entry = useDayEntry(date, listsJobs(view) ? TYPE_OF_VIEW[view] : undefined);

  return (
    <>
      <DayHeader
        view={view}
        date={date}
        actions={
          <>
            <Button
              component={AppLink}
              to={links.routes(date, { dialog: 'fleet' })}
              startIcon={<Route />}
              sx={iconOnlyOnPhone}
            >
              {t('day.plan')}
            </Button>
            {entry.buttons}
          </>
        }
      />
      {listsJobs(view) ? (
        <DayJobs date={date} view={view} onImport={entry.openImport} />
      ) : (
        <DayCarriers key={view} date={date} by={view === 'vehicles' ? 'vehicle' : 'contractor_group'} />
      )}
      {entry.dialog}
    </>
  );
}

/** A day's jobs, listed or counted by who carries them. */
export function DayPage() {
  return <OnDay>{(date) => <Day date={date} />}</OnDay>;
}
