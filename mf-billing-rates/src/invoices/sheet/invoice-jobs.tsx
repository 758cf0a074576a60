import { errorMessage } from '@kerbside/platform';
import { ListLayout, TwoLines } from '@kerbside/platform/paging/list-layout';
import { usePagedRows } from '@kerbside/platform/paging/use-paged-rows';
import {
  color,
  type DataColumn,
  DataTable,
  FailedState,
  fontFamily,
  JobStatusChip,
  SidePanel,
  Typography,
} from '@kerbside/ui';
import { useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type Invoice, type InvoiceJob, useListInvoiceJobsQuery } from '../../generated/endpoints';
import { PriceLines } from '../../prices/price-lines';
import { usePriceWords } from '../../prices/use-price-words';
import { useInvoiceWords } from '../use-invoice-words';

function useJobColumns(currency: string) {
  const { t } = useTranslation('domain');
  const { term, dates } = useInvoiceWords();
  const words = usePriceWords(currency);
  return useMemo(() => {
    const arithmetic = ({ lines }: InvoiceJob) =>
      lines.map((line) => words.line(line)).join(' · ') || term('inPeriodPrice');
    const columns: DataColumn<InvoiceJob>[] = [
      {
        id: 'job',
        header: t('fields.do_number'),
        width: 150,
        cell: ({ do_number }) => <span style={{ fontFamily: fontFamily.mono }}>{do_number}</span>,
      },
      { id: 'date', header: term('proofDate'), width: 110, cell: ({ proof_date }) => dates.date(proof_date) },
      {
        id: 'status',
        header: t('fields.status'),
        width: 130,
        cell: ({ status, type }) => <JobStatusChip status={status} type={type} assigned />,
      },
      { id: 'lines', header: term('arithmetic'), width: 200, grow: 1, cell: arithmetic },
      {
        id: 'amount',
        header: term('amount'),
        width: 110,
        numeric: true,
        cell: ({ amount }) => words.money(amount),
      },
    ];
    const compactCell = (job: InvoiceJob) => (
      <TwoLines
        title={job.do_number}
        figure={words.money(job.amount)}
        detail={`${dates.date(job.proof_date)} · ${arithmetic(job)}`}
      />
    );
    return { columns, compactCell };
  }, [t, term, dates, words]);
}

/** Every job of an invoice. Each opens into the lines of its price, as they were frozen. */
export function InvoiceJobs({ id, currency }: Invoice) {
  const { term } = useInvoiceWords();
  const { table, error, retry } = usePagedRows<{ id: string }, InvoiceJob>(useListInvoiceJobsQuery, { id });
  const columns = useJobColumns(currency);
  const [open, setOpen] = useState<InvoiceJob>();

  const panel = open && (
    <SidePanel
      title={open.do_number}
      badge={<JobStatusChip status={open.status} type={open.type} assigned />}
      onClose={() => setOpen(undefined)}
    >
      {open.lines.length > 0 ? (
        <PriceLines lines={open.lines} amount={open.amount} currency={currency} />
      ) : (
        <Typography sx={{ color: color.textSecondary }}>{term('inPeriodPrice')}</Typography>
      )}
    </SidePanel>
  );
  return (
    <ListLayout panel={panel}>
      {error ? (
        <FailedState description={errorMessage(error)} onRetry={retry} />
      ) : (
        <DataTable<InvoiceJob>
          label={term('jobs')}
          rowName={({ do_number }) => do_number}
          openId={open?.id}
          onOpen={setOpen}
          {...columns}
          {...table}
        />
      )}
    </ListLayout>
  );
}
