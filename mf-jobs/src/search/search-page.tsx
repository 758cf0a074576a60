import { JOB_TYPES } from '@kerbside/domain/jobs/job-status';
import { DateRange, readDate } from '@kerbside/platform/date-range';
import { Alert, EmptyState, NoMatchesState, PageHeader, SegmentedControl } from '@kerbside/ui';
import { Search } from 'lucide-react';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { FilterBar } from '../job/filters/filter-bar';
import { JobCounts } from '../job/filters/job-counts';
import { useFilterAddress } from '../job/filters/use-filter-address';
import { JobList } from '../job/job-list';

const TYPE_NAMES = { Job: 'all', Delivery: 'deliveries', Collection: 'collections' } as const;

/** Jobs of any date. */
export function SearchPage() {
  const { t } = useTranslation('mf-jobs');
  const address = useFilterAddress();
  const from = readDate(address.read('from'));
  const to = readDate(address.read('to'));
  const type = JOB_TYPES.find((each) => each === address.read('type'));

  const isBackward = !!from && !!to && from > to;
  const hasValues = address.isFiltered || !!from || !!to;
  const filter = useMemo(
    () => (hasValues && !isBackward ? { ...address.filter, type, dates: { from, to } } : undefined),
    [hasValues, isBackward, address.filter, type, from, to],
  );
  const clear = () => address.clear(['from', 'to', 'type']);

  function standIn() {
    if (filter) return <NoMatchesState title={t('search.noRecord')} onClear={clear} />;
    if (isBackward)
      return (
        <Alert severity="error" sx={{ m: 3 }}>
          {t('search.backward')}
        </Alert>
      );
    return <EmptyState icon={Search} title={t('search.enterValues')} description={t('search.hint')} />;
  }

  return (
    <>
      <PageHeader title={t('titles.search')}>
        <DateRange from={from} to={to} onChange={address.change} mayBeOpen />
        <SegmentedControl
          label={t('search.type')}
          options={(['Job', ...JOB_TYPES] as const).map((value) => ({
            value,
            label: t(`day.views.${TYPE_NAMES[value]}`),
          }))}
          value={type ?? 'Job'}
          onChange={(value) => address.change({ type: value === 'Job' ? null : value })}
        />
      </PageHeader>
      <JobList
        filter={filter}
        toolbar={<FilterBar address={address} screen="search-jobs" type={type} />}
        summary={filter && <JobCounts filter={filter} address={address} />}
        empty={standIn()}
        onClearFilters={clear}
      />
    </>
  );
}
