import { useDateFormats } from '@kerbside/platform';
import { TwoLines } from '@kerbside/platform/paging/list-layout';
import { color, type DataColumn, StatusChip } from '@kerbside/ui';
import { ResultChip } from '@kerbside/ui/result-chip';
import { CheckCheck, Clock } from 'lucide-react';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { VehicleCheck } from '../generated/endpoints';

export function ReviewChip({ check: { review_status, result } }: { check: VehicleCheck }) {
  const { t } = useTranslation('domain');
  if (!review_status) return null;
  const isPending = review_status === 'pending_review';
  return (
    <StatusChip
      tone={isPending && result === 'fail' ? 'late' : 'unassigned'}
      icon={isPending ? Clock : CheckCheck}
      label={t(`checks.reviews.${review_status}`)}
    />
  );
}

export function useCheckColumns() {
  const { t } = useTranslation('mf-vehicle-check');
  const dates = useDateFormats();

  return useMemo(() => {
    const header = (id: string) => ({ id, header: t(`history.columns.${id}`) });
    const failures = ({ failed_items }: VehicleCheck) => failed_items.join(', ');
    const completed = (row: VehicleCheck) => (
      <span style={row.is_complete ? undefined : { color: color.status.failed.text }}>
        {!row.is_complete && `${t('history.incomplete')} · `}
        {row.completed_count}/{row.item_count}
      </span>
    );
    const columns: DataColumn<VehicleCheck>[] = [
      {
        ...header('vehicle'),
        width: 120,
        cell: (row) => <b style={{ fontWeight: 500 }}>{row.vehicle_name}</b>,
      },
      { ...header('result'), width: 84, cell: ({ result }) => <ResultChip result={result} /> },
      { ...header('failed'), width: 140, grow: 2, cell: failures },
      {
        ...header('submitted_at'),
        width: 144,
        sortable: true,
        cell: (row) => dates.dateTime(row.submitted_at),
      },
      { ...header('checklist'), width: 150, grow: 1, cell: (row) => row.checklist_name },
      { ...header('stage'), width: 116, cell: ({ stage }) => t(`domain:checks.stages.${stage}`) },
      { ...header('completed'), width: 132, numeric: true, cell: completed },
      { ...header('review'), width: 144, cell: (row) => <ReviewChip check={row} /> },
    ];
    const compactCell = (row: VehicleCheck) => (
      <TwoLines
        title={`${row.vehicle_name} · ${failures(row) || row.checklist_name}`}
        figure={<ResultChip result={row.result} />}
        detail={[
          dates.dateTime(row.submitted_at),
          row.review_status && t(`domain:checks.reviews.${row.review_status}`),
        ]
          .filter(Boolean)
          .join(' · ')}
      />
    );
    return { columns, compactCell };
  }, [t, dates]);
}
