import { Slot, useCanOpen, useJobFields, usePermission, useToday, useUrlState } from '@kerbside/platform';
import { Box, DateStepper, PageHeader, SegmentedControl } from '@kerbside/ui';
import { type ReactNode, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { DAY_VIEW_NAMES, DAY_VIEWS, type DayViewName, listsJobs } from './day-views';

interface DayHeaderProps {
  view: DayViewName;
  date: string;
  /** At the far end, the filled button last. */
  actions?: ReactNode;
}

const tabStrip = {
  display: 'flex',
  flex: { xs: '100 1 200px', md: '0 1 auto' },
  maxWidth: '100%',
  overflowX: 'auto',
  scrollbarWidth: 'none',
} as const;

/** The top of every view of a day: the date, the tabs, and what other remotes have to say about it. */
export function DayHeader({ view, date, actions }: DayHeaderProps) {
  const { t } = useTranslation('mf-jobs');
  const today = useToday();
  const navigate = useNavigate();
  const { searchWith } = useUrlState<'job'>();
  const { isShown } = useJobFields();

  const isOffered: Partial<Record<DayViewName, boolean>> = {
    vehicles: usePermission('vehicles.view') && isShown('assign_to'),
    contractors: isShown('contractor_group_name'),
    cods: useCanOpen(DAY_VIEWS.cods(date)),
    report: useCanOpen(DAY_VIEWS.report(date)),
  };
  const tabs = DAY_VIEW_NAMES.filter((name) => name === view || isOffered[name] !== false);

  // On a phone the later tabs lie beyond the edge.
  const strip = useRef<HTMLElement>(null);
  useEffect(() => {
    if (view)
      strip.current?.querySelector(':checked')?.scrollIntoView?.({ block: 'nearest', inline: 'center' });
  }, [view]);

  function goTo(day: string, next: DayViewName) {
    const keepsFilters = next === view || (listsJobs(view) && listsJobs(next));
    void navigate({ pathname: DAY_VIEWS[next](day), search: keepsFilters ? searchWith({ job: null }) : '' });
  }

  return (
    <>
      <PageHeader title={t('titles.jobs')} actions={actions}>
        <DateStepper date={date} today={today} onChange={(day) => goTo(day, view)} />
        <Box ref={strip} sx={tabStrip}>
          <SegmentedControl
            label={t('day.view')}
            options={tabs.map((value) => ({ value, label: t(`day.views.${value}`) }))}
            value={view}
            onChange={(next) => goTo(date, next)}
          />
        </Box>
      </PageHeader>
      <Slot name="day-notice" data={{ date }} />
    </>
  );
}
