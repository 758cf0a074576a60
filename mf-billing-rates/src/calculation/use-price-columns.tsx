import { isOutcome } from '@kerbside/domain/jobs/job-status';
import { useDateFormats } from '@kerbside/platform';
import { TwoLines } from '@kerbside/platform/paging/list-layout';
import { type DataColumn, fontFamily, JobStatusChip } from '@kerbside/ui';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { JobPrice } from '../generated/endpoints';
import { usePriceWords } from '../prices/use-price-words';
import { InvoiceStatusChip } from './invoice-status';

const number = (job: JobPrice) => <span style={{ fontFamily: fontFamily.mono }}>{job.do_number}</span>;

/** An invoiced job is in its invoice's currency, which may not be today's. */
function Amount({ job }: { job: JobPrice }) {
  const words = usePriceWords(job.currency);
  return job.price.lines.length > 0 && words.money(job.price.amount ?? 0);
}

export function usePriceColumns() {
  const { t } = useTranslation('mf-billing-rates');
  const dates = useDateFormats();
  const words = usePriceWords();

  return useMemo(() => {
    function remark({ price, status, calculation_status, invoice_status }: JobPrice): string {
      if (price.reason) return words.reason(price.reason);
      if (invoice_status && !isOutcome(status)) return t('prices.remarks.unfinished');
      return calculation_status === 'summed' && invoice_status ? t('prices.remarks.summed') : '';
    }
    const field = (id: string) => ({ id, header: t(`domain:fields.${id}`) });
    const columns: DataColumn<JobPrice>[] = [
      { ...field('do_number'), width: 120, cell: number },
      { ...field('date'), width: 96, cell: (job) => dates.date(job.price_date) },
      {
        ...field('invoice_status'),
        width: 140,
        cell: (job) => <InvoiceStatusChip status={job.invoice_status} />,
      },
      {
        id: 'price',
        header: t('prices.price'),
        width: 92,
        numeric: true,
        cell: (job) => <Amount job={job} />,
      },
      { ...field('group_name'), width: 140, grow: 1, cell: (job) => job.group_name },
      { ...field('rate_card_name'), width: 160, grow: 1, cell: (job) => job.rate_card_name },
      {
        ...field('status'),
        width: 150,
        cell: (job) => (
          <JobStatusChip status={job.status} type={job.type} assigned={job.vehicle_id !== null} />
        ),
      },
      { id: 'remark', header: t('prices.remark'), width: 220, grow: 4, cell: remark },
    ];
    const compactCell = (job: JobPrice) => (
      <TwoLines
        title={number(job)}
        figure={<Amount job={job} />}
        detail={[t(`domain:choices.${job.invoice_status ?? 'not_billable'}`), remark(job) || job.group_name]
          .filter(Boolean)
          .join(' · ')}
      />
    );
    return { columns, compactCell };
  }, [t, dates, words]);
}
