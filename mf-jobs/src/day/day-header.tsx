import { JOB_TYPES } from '@kerbside/domain/jobs/job-status';
import { usePermission, useToday } from '@kerbside/platform';
import { Button, DateStepper, PageHeader, SearchInput, SegmentedControl } from '@kerbside/ui';
import { Plus, Upload } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { DayAddress } from './use-day-address';

interface DayHeaderProps {
  address: DayAddress;
  onImport(): void;
  onAdd(): void;
}

export function DayHeader({ address, onImport, onAdd }: DayHeaderProps) {
  const { t } = useTranslation('mf-jobs');
  const today = useToday();
  const canCreate = usePermission('jobs.create');
  const { date, type } = address.filter;
  const types = (['Job', ...JOB_TYPES] as const).map((value) => ({ value, label: t(`day.types.${value}`) }));

  return (
    <PageHeader
      title={t('titles.jobs')}
      actions={
        <>
          <SearchInput
            label={t('day.search')}
            value={address.typed}
            onChange={(q) => address.change({ q })}
            sx={{ flex: '1 1 120px', maxWidth: { sm: 260 } }}
          />
          {canCreate && (
            <>
              <Button startIcon={<Upload />} onClick={onImport}>
                {t('day.import')}
              </Button>
              <Button variant="contained" startIcon={<Plus />} onClick={onAdd}>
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
