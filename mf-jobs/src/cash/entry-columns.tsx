import { AppLink, links, useDateFormats } from '@kerbside/platform';
import { TwoLines } from '@kerbside/platform/paging/list-layout';
import { type DataColumn, fontFamily, Link } from '@kerbside/ui';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { CashEntry } from '../generated/endpoints';
import { EntryAmount, entryKindKey, VoidControl } from './entry-parts';

const jobLink = ({ date, job_id, do_number }: CashEntry) =>
  job_id && (
    <Link component={AppLink} to={links.day(date, { job: job_id })} sx={{ fontFamily: fontFamily.mono }}>
      {do_number}
    </Link>
  );

export function useEntryColumns(onVoid: (entry: CashEntry) => void) {
  const { t } = useTranslation('mf-jobs');
  const dates = useDateFormats();
  return useMemo(() => {
    const columns: Omit<DataColumn<CashEntry>, 'header'>[] = [
      { id: 'date', width: 116, cell: ({ date }) => dates.date(date) },
      { id: 'driver', width: 120, cell: ({ vehicle_name }) => vehicle_name },
      { id: 'entry', width: 160, cell: (entry) => t(entryKindKey(entry)) },
      { id: 'job', width: 130, cell: jobLink },
      { id: 'amount', width: 100, numeric: true, cell: (entry) => <EntryAmount entry={entry} /> },
      {
        id: 'notes',
        width: 160,
        grow: 1,
        cell: ({ notes }) => <span title={notes ?? undefined}>{notes}</span>,
      },
      { id: 'recordedBy', width: 130, cell: ({ recorded_by }) => recorded_by },
      { id: 'recordedAt', width: 140, cell: ({ created_at }) => dates.dateTime(created_at) },
      {
        id: 'actions',
        width: 90,
        numeric: true,
        cell: (entry) => <VoidControl entry={entry} onVoid={onVoid} />,
      },
    ];
    const compactCell = (entry: CashEntry) => (
      <TwoLines
        title={t(entryKindKey(entry))}
        figure={<EntryAmount entry={entry} />}
        detail={[dates.date(entry.date), entry.vehicle_name, entry.do_number].filter(Boolean).join(' · ')}
      />
    );
    return {
      columns: columns.map((column) => ({ ...column, header: t(`cash.columns.${column.id}`) })),
      compactCell,
    };
  }, [t, dates, onVoid]);
}
