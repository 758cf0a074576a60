import { useDateFormats, useJobFields } from '@kerbside/platform';
import { TwoLines } from '@kerbside/platform/paging/list-layout';
import type { DataColumn } from '@kerbside/ui';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { LockerBooking } from '../generated/endpoints';
import { Mono } from '../logs/log-frame';
import { BookingChip } from './booking-chip';

const compactCell = ({ job, status, station_name, transaction_id }: LockerBooking) => (
  <TwoLines
    title={<Mono>{job.do_number}</Mono>}
    figure={<BookingChip status={status} />}
    detail={[station_name, transaction_id].filter(Boolean).join(' · ')}
  />
);

export function useBookingColumns() {
  const { t } = useTranslation('mf-jobs');
  const { label } = useJobFields();
  const dates = useDateFormats();
  return useMemo(() => {
    const named = (id: string) => ({ id, header: t(`lockers.${id}`) });
    const columns: DataColumn<LockerBooking>[] = [
      {
        id: 'number',
        header: label('do_number'),
        width: 130,
        cell: ({ job }) => <Mono>{job.do_number}</Mono>,
      },
      { ...named('transaction'), width: 140, cell: (row) => <Mono>{row.transaction_id}</Mono> },
      { ...named('status'), width: 180, cell: ({ status }) => <BookingChip status={status} /> },
      { ...named('station'), width: 140, grow: 1, cell: (row) => row.station_name },
      { id: 'compartment', header: label('locker_compartment'), width: 100, cell: (row) => row.compartment },
      { ...named('recipient'), width: 130, grow: 1, cell: (row) => row.recipient },
      {
        id: 'expiry_date',
        header: label('locker_expiry_date'),
        width: 110,
        cell: ({ expiry_date }) => expiry_date && dates.date(expiry_date),
      },
      { ...named('reason'), width: 140, grow: 3, cell: (row) => row.reason },
      { ...named('expiryDays'), width: 110, numeric: true, cell: (row) => row.expiry_days },
    ];
    return { columns, compactCell };
  }, [t, label, dates]);
}
