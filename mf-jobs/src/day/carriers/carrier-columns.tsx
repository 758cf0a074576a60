import { color, type DataColumn, styled, type Tone } from '@kerbside/ui';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { countFinished, StatusBar } from '../../job/status-bar';
import { type CarrierRow, COUNTED } from './carrier-rows';

const TONES: Partial<Record<string, Tone>> = { failed: 'failed', late: 'late' };

const Progress = styled('div')({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) 132px',
  alignItems: 'center',
  gap: 12,
  color: color.textSecondary,
});

function CarrierProgress({ row }: { row: CarrierRow }) {
  const { t } = useTranslation('mf-jobs');
  return (
    <Progress>
      <StatusBar tally={row} />
      {row.total > 0
        ? t('carriers.finished', { finished: countFinished(row), total: row.total })
        : t('carriers.idle')}
    </Progress>
  );
}

export const compactCarrierCell = (row: CarrierRow) => (
  <>
    {row.name}
    <CarrierProgress row={row} />
  </>
);

export function useCarrierColumns(nameHeader: string): DataColumn<CarrierRow>[] {
  const { t, i18n } = useTranslation('mf-jobs');
  return useMemo(() => {
    const figures = Object.entries(COUNTED).map(([id, count]): DataColumn<CarrierRow> => {
      const tone = TONES[id];
      const style = tone && { color: color.status[tone].text, fontWeight: 600 };
      return {
        id,
        header: t(`carriers.columns.${id}`),
        width: 92,
        numeric: true,
        sortable: true,
        cell: (row) =>
          count(row) > 0 && <span style={style}>{count(row).toLocaleString(i18n.language)}</span>,
      };
    });
    return [
      { id: 'name', header: nameHeader, width: 160, grow: 1, sortable: true, cell: (row) => row.name },
      {
        id: 'progress',
        header: t('carriers.columns.progress'),
        width: 240,
        grow: 2,
        sortable: true,
        cell: (row) => <CarrierProgress row={row} />,
      },
      ...figures,
    ];
  }, [t, i18n.language, nameHeader]);
}
