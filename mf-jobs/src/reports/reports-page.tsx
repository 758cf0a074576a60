import { type Dates, lastDays } from '@kerbside/domain/dates/date-presets';
import { ON_PLAN_MINUTES } from '@kerbside/domain/reports/figures';
import { usePageTitle, useToday, useUrlState } from '@kerbside/platform';
import { DateRange, readDate } from '@kerbside/platform/date-range';
import { EmptyState, PageHeader, pageGutter, Tabs } from '@kerbside/ui';
import { SearchX } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate, useParams } from 'react-router-dom';
import { ReportFrame } from './report-frame';
import { REPORT_PAGES, type ReportPage } from './report-pages';
import { NO_CELL } from './use-cell-address';
import { useSections } from './use-sections';

const DEFAULT_DAYS = 14;

/** The page that the path names, and its date if it has one. */
function usePath() {
  const { page, date } = useParams();
  const day = readDate(date ?? page);
  const path = date === undefined ? (day ? '{date}' : page) : day && 'cod-reports/{date}';
  return { page: REPORT_PAGES.find((each) => each.path === path), day };
}

/** The reports over a range of dates, as tabs that share their dates and filters. */
export function ReportsPage() {
  const { t } = useTranslation('mf-jobs');
  const navigate = useNavigate();
  const today = useToday();
  const { read, searchWith } = useUrlState<string>();
  const { page, day } = usePath();
  const to = readDate(read('to')) ?? day ?? today;
  const dates = { from: readDate(read('from')) ?? lastDays(day ? 1 : DEFAULT_DAYS, to).from, to };
  const sectionsOf = useSections(dates);
  const tabs = REPORT_PAGES.filter((each) => each === page || sectionsOf(each).length > 0);
  usePageTitle(page && t(`reports.pages.${page.id}.tab`));

  // On a phone the later tabs lie beyond the edge.
  const strip = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (page)
      strip.current
        ?.querySelector('[aria-selected=true]')
        ?.scrollIntoView?.({ block: 'nearest', inline: 'center' });
  }, [page]);

  function show(next: ReportPage | undefined, nextDates: Dates) {
    const search = searchWith({ ...NO_CELL, ...nextDates, by: next === page ? read('by') : null });
    const pathname = `/jobs/reports/${next?.path.replace('{date}', nextDates.to)}`;
    void navigate({ pathname, search }, { replace: next === page });
  }

  return (
    <>
      <PageHeader title={t('titles.reports')}>
        <DateRange {...dates} onChange={(change) => show(page ?? tabs[0], { ...dates, ...change })} />
      </PageHeader>
      <div ref={strip}>
        <Tabs
          label={t('reports.tabs')}
          options={tabs.map(({ id }) => ({ value: id, label: t(`reports.pages.${id}.tab`) }))}
          value={page?.id ?? ''}
          onChange={(id) =>
            show(
              tabs.find((each) => each.id === id),
              dates,
            )
          }
          sx={{ px: pageGutter }}
        />
      </div>
      {page ? (
        <ReportFrame
          sections={sectionsOf(page)}
          keyFigures={page.keyFigures}
          about={t(`reports.pages.${page.id}.about`, { minutes: ON_PLAN_MINUTES })}
        />
      ) : (
        <EmptyState icon={SearchX} title={t('reports.unknown')} />
      )}
    </>
  );
}
