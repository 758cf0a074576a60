import { errorMessage, usePermission, useToday, useUrlState } from '@kerbside/platform';
import { ListLayout } from '@kerbside/platform/paging/list-layout';
import { Box, color, DataTable, EmptyState, FailedState, pageGutter, Typography } from '@kerbside/ui';
import { Banknote } from 'lucide-react';
import { useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type CashUp as CashUpData, useGetCashUpQuery } from '../generated/endpoints';
import { type DriverRow, Figure, isYetToHandIn, useCashUpColumns } from './cash-up-columns';
import { CollectionDialog } from './collection-dialog';
import { DriverCashPanel } from './driver-cash-panel';

const TOTALS = ['due', 'cash', 'card', 'door_difference', 'handed_in', 'desk_difference'] as const;

function Totals({ total, drivers }: CashUpData) {
  const { t } = useTranslation('mf-jobs');
  const strip = { display: 'flex', flexWrap: 'wrap', columnGap: 4, rowGap: 1, m: 0, px: pageGutter, pb: 1.5 };
  return (
    <Box component="dl" sx={strip}>
      {TOTALS.filter((name) => total[name] !== null).map((name) => (
        <div key={name}>
          <Typography component="dt" variant="caption" sx={{ color: color.textSecondary }}>
            {t(`cash.figures.${name}`)}
          </Typography>
          <Typography component="dd" variant="h2">
            <Figure of={total} name={name} isAwaited={drivers.some(isYetToHandIn)} />
          </Typography>
        </div>
      ))}
    </Box>
  );
}

/** A day's money for each driver, from what was due to what reached the desk. */
export function CashUp({ date }: { date: string }) {
  const { t } = useTranslation('mf-jobs');
  const hasBegun = date <= useToday();
  const canRecord = usePermission('cod.record') && hasBegun;
  const { read, change } = useUrlState<'driver'>();
  const { currentData, error, refetch } = useGetCashUpQuery({ date });
  const [collecting, setCollecting] = useState<DriverRow>();
  const onCollect = canRecord ? setCollecting : undefined;
  const { columns, compactCell } = useCashUpColumns(onCollect);
  const rows = useMemo(
    () =>
      currentData?.data.drivers.map((driver) => ({
        ...driver,
        id: driver.vehicle_id ?? 'none',
        name: driver.vehicle_name ?? t('cash.noDriver'),
      })),
    [currentData, t],
  );
  const open = rows?.find(({ id }) => id === read('driver'));

  if (error)
    return <FailedState title={t('cash.failed')} description={errorMessage(error)} onRetry={refetch} />;
  if (rows?.length === 0) {
    return (
      <ListLayout>
        <EmptyState icon={Banknote} title={t('cash.empty.title')} description={t('cash.empty.description')} />
      </ListLayout>
    );
  }
  return (
    <>
      {currentData && <Totals {...currentData.data} />}
      <ListLayout
        panel={
          open && (
            <DriverCashPanel
              date={date}
              driver={open}
              onCollect={onCollect}
              onClose={() => change({ driver: null })}
            />
          )
        }
      >
        <DataTable
          label={t('cash.cashUp')}
          columns={columns}
          compactCell={compactCell}
          rows={rows}
          rowName={({ name }) => name}
          openId={open?.id}
          onOpen={({ id }) => change({ driver: id })}
        />
      </ListLayout>
      {collecting && (
        <CollectionDialog date={date} driver={collecting} onClose={() => setCollecting(undefined)} />
      )}
    </>
  );
}
