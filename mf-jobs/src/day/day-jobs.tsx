import { AppLink, links } from '@kerbside/platform';
import { Button, EmptyState, NoMatchesState } from '@kerbside/ui';
import { PackageOpen, Upload } from 'lucide-react';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { FilterBar } from '../job/filters/filter-bar';
import { JobCounts } from '../job/filters/job-counts';
import { useFilterAddress } from '../job/filters/use-filter-address';
import { JobList } from '../job/job-list';
import { type JobsViewName, TYPE_OF_VIEW } from './day-views';

interface DayJobsProps {
  date: string;
  view: JobsViewName;
  /** Absent for a user who may not add jobs. */
  onImport: (() => void) | undefined;
}

export function DayJobs({ date, view, onImport }: DayJobsProps) {
  const { t } = useTranslation('mf-jobs');
  const address = useFilterAddress();
  const type = TYPE_OF_VIEW[view];
  const filter = useMemo(() => ({ ...address.filter, date, type }), [address.filter, date, type]);
  const clear = () => address.clear();

  const noMatches = (
    <NoMatchesState
      title={t('day.noMatches')}
      onClear={clear}
      actions={
        <>
          <Button onClick={clear}>{t('ui:noMatches.clear')}</Button>
          {filter.query && (
            <Button component={AppLink} to={links.searchJobs(filter.query)}>
              {t('day.searchAllDates')}
            </Button>
          )}
        </>
      }
    />
  );
  const firstUse = (
    <EmptyState
      icon={PackageOpen}
      title={t(`day.empty.${type ?? 'Job'}`)}
      description={t(onImport ? 'day.empty.next' : 'day.empty.wait')}
      actions={
        onImport && (
          <Button startIcon={<Upload />} onClick={onImport}>
            {t('day.empty.import')}
          </Button>
        )
      }
    />
  );

  return (
    <JobList
      filter={filter}
      toolbar={<FilterBar address={address} screen={`day-${view}`} date={date} type={type} />}
      summary={<JobCounts filter={filter} address={address} />}
      empty={address.isFiltered ? noMatches : firstUse}
      onClearFilters={clear}
    />
  );
}
