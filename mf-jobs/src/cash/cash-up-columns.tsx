import { TwoLines } from '@kerbside/platform/paging/list-layout';
import { Button, color, type DataColumn } from '@kerbside/ui';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { CashFigures, DriverCashUp } from '../generated/endpoints';
import { Difference } from './difference';
import { useMoney } from './use-money';

export type DriverRow = DriverCashUp & { id: string; name: string };

/** In the order that the money travels. */
export const FIGURES = [
  'due',
  'failed',
  'open',
  'cash',
  'card',
  'door_difference',
  'handed_in',
  'desk_difference',
] as const;

const WIDTHS: Partial<Record<keyof CashFigures, number>> = { door_difference: 136, desk_difference: 170 };

export const isYetToHandIn = ({ cash, handed_in }: CashFigures) => cash > 0 && handed_in === 0;

interface FigureProps {
  of: CashFigures;
  name: keyof CashFigures;
  isAwaited?: boolean;
}

export function Figure({ of, name, isAwaited = isYetToHandIn(of) }: FigureProps) {
  const money = useMoney();
  if (name.endsWith('difference'))
    return <Difference amount={of[name]} isAwaited={isAwaited && name === 'desk_difference'} />;
  return <span style={of[name] ? undefined : { color: color.textSecondary }}>{money.text(of[name])}</span>;
}

export function useCashUpColumns(onCollect: ((driver: DriverRow) => void) | undefined) {
  const { t } = useTranslation('mf-jobs');
  const money = useMoney();
  return useMemo(() => {
    const collect = (driver: DriverRow) =>
      onCollect &&
      driver.handed_in !== null && (
        <Button
          variant="text"
          size="small"
          aria-label={t('cash.collect.title', { name: driver.name })}
          onClick={() => onCollect(driver)}
        >
          {t('cash.collect.action')}
        </Button>
      );
    const figures = FIGURES.map(
      (name): DataColumn<DriverRow> => ({
        id: name,
        header: t(`cash.figures.${name}`),
        width: WIDTHS[name] ?? 96,
        numeric: true,
        cell: (driver) => <Figure of={driver} name={name} />,
      }),
    );
    const columns: DataColumn<DriverRow>[] = [
      { id: 'driver', header: t('cash.columns.driver'), width: 140, grow: 1, cell: ({ name }) => name },
      { id: 'jobs', header: t('cash.columns.jobs'), width: 64, numeric: true, cell: ({ jobs }) => jobs },
      ...figures,
      ...(onCollect
        ? [{ id: 'collect', header: t('cash.columns.actions'), width: 90, numeric: true, cell: collect }]
        : []),
    ];
    const compactCell = (driver: DriverRow) => (
      <TwoLines
        title={driver.name}
        figure={<Figure of={driver} name={driver.desk_difference ? 'desk_difference' : 'door_difference'} />}
        detail={t('cash.compact', {
          due: money.text(driver.due),
          cash: money.text(driver.cash),
          card: money.text(driver.card),
        })}
      />
    );
    return { columns, compactCell };
  }, [t, money, onCollect]);
}
