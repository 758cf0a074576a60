import { JOB_TYPES } from '@kerbside/domain/jobs/job-status';
import { usePermission, useToday } from '@kerbside/platform';
import { Button, breakpoints, DateStepper, PageHeader, SearchInput, SegmentedControl } from '@kerbside/ui';
import { Plus, Upload } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { DayAddress } from './use-day-address';
import { VehicleFilter } from './vehicle-filter';

const iconOnlyOnPhone = {
  [`@media (max-width: ${breakpoints.sm - 1}px)`]: { px: 0, fontSize: 0, '& .MuiButton-startIcon': { m: 0 } },
};

interface DayHeaderProps {
  address: DayAddress;
  onImport(): void;
  onAdd(): void;
}

export function DayHeader({ address, onImport, onAdd }: DayHeaderProps) {
  const { t } = useTranslation('mf-jobs');
  const today = useToday();
  const canCreate = usePermission('jobs.create');
  const { date, type, vehicleId } = address.filter;
  const types = (['Job', ...JOB_TYPES] as const).map((value) => ({ value, label: t(`day.types.${value}`) }));

  return (
    <PageHeader
      title={t('titles.jobs')}
      actions={
        <>
          <SearchInput
            label={t('day.search')}
            value={address.typed}
            onChange={(query) => address.change({ query })}
            sx={{ flex: '1 1 120px', width: 120, maxWidth: { sm: 260 } }}
          />
          <VehicleFilter vehicleId={vehicleId} onChange={(vehicle) => address.change({ vehicle })} />
          {canCreate && (
            <>
              <Button startIcon={<Upload />} onClick={onImport} sx={iconOnlyOnPhone}>
                {t('day.import')}
              </Button>
              <Button variant="contained" startIcon={<Plus />} onClick={onAdd} sx={iconOnlyOnPhone}>
                {t('day.add')}
              </Button>
            </>
          )}
        </>
      }
    >
      <DateStepper date={date} today={today} onChange={(day) => address.goTo(day, type)} />
      <SegmentedControl
        label={t('day.type')}
        options={types}
        value={type ?? 'Job'}
        onChange={(value) => address.goTo(date, value === 'Job' ? undefined : value)}
      />
    </PageHeader>
  );
}
