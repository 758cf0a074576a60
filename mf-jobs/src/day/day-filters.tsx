import { STATUS_GROUPS } from '@kerbside/domain/jobs/job-status';
import { Box, Select, StatusCounts, statusGroupLooks } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { useCountJobsByStatusQuery } from '../generated/endpoints';
import { useVehicles } from '../job/use-vehicles';
import type { DayAddress } from './use-day-address';

export function DayFilters({ address }: { address: DayAddress }) {
  const { t } = useTranslation('mf-jobs');
  const { vehicles } = useVehicles();
  const { statusGroup, ...otherFilters } = address.filter;
  const { vehicleId } = otherFilters;
  // The last counts stay while new ones load, so that the buttons do not jump under the pointer.
  const { data: counts } = useCountJobsByStatusQuery(otherFilters);

  const options = [
    { value: '', label: t('day.allVehicles') },
    { value: 'none', label: t('noVehicle') },
    ...vehicles.map(({ id, name }) => ({ value: id, label: name })),
  ];
  if (vehicleId && !options.some(({ value }) => value === vehicleId)) {
    options.push({ value: vehicleId, label: t('day.unknownVehicle') });
  }

  return (
    <Box sx={{ display: 'flex', alignItems: 'start', justifyContent: 'space-between', gap: 1 }}>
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
      {(vehicles.length > 0 || vehicleId) && (
        <Select
          aria-label={t('day.vehicleFilter')}
          options={options}
          value={vehicleId ?? ''}
          onChange={(event) => address.change({ vehicle: event.target.value })}
          sx={{ flex: 'none', width: { xs: 120, md: 140 }, typography: 'body2' }}
        />
      )}
    </Box>
  );
}
