import { STATUS_GROUPS } from '@kerbside/domain/jobs/job-status';
import { StatusCounts, statusGroupLooks } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { useCountJobsByStatusQuery } from '../generated/endpoints';
import type { DayAddress } from './use-day-address';

export function DayCounts({ address }: { address: DayAddress }) {
  const { t } = useTranslation('mf-jobs');
  const { statusGroup, ...otherFilters } = address.filter;
  const { data, currentData, isFetching } = useCountJobsByStatusQuery(otherFilters);
  // The last counts stay while new ones load, so that the buttons do not jump under the pointer.
  const counts = isFetching ? data : currentData;

  return (
    <StatusCounts
      counts={STATUS_GROUPS.map((key) => ({
        key,
        ...statusGroupLooks[key],
        label: t(`domain:statusGroups.${key}`),
        count: counts?.data[key],
      }))}
      total={counts?.total_count}
      selected={statusGroup ?? null}
      onSelect={(status) => address.change({ status })}
    />
  );
}
