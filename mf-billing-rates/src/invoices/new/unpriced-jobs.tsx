import { Alert, Box, fontFamily, hairline, radius } from '@kerbside/ui';
import type { InvoicePreview } from '../../generated/endpoints';
import { usePriceWords } from '../../prices/use-price-words';
import { useInvoiceWords } from '../use-invoice-words';

const list = {
  display: 'grid',
  gridTemplateColumns: 'fit-content(40%) minmax(0, 1fr)',
  alignContent: 'start',
  gap: '4px 16px',
  maxHeight: 148,
  overflowY: 'auto',
  m: 0,
  mt: 1,
  px: 1.5,
  py: 1,
  border: hairline,
  borderRadius: radius.control,
  typography: 'body2',
  overflowWrap: 'anywhere',
} as const;

/** The jobs that an invoice leaves out for want of a price, each with the reason. */
export function UnpricedJobs({ unpriced_count: count, unpriced_jobs: jobs }: InvoicePreview) {
  const { t } = useInvoiceWords();
  const { reason } = usePriceWords();
  if (count === 0) return null;
  return (
    <div>
      <Alert severity="warning">
        {t('unpriced.heading', { count })}{' '}
        {count > jobs.length && t('unpriced.firstOnly', { count: jobs.length })}
      </Alert>
      <Box role="list" aria-label={t('unpriced.list')} tabIndex={0} sx={list}>
        {jobs.map((job) => (
          <Box
            key={job.job_id}
            role="listitem"
            sx={{ display: 'grid', gridColumn: '1 / -1', gridTemplateColumns: 'subgrid' }}
          >
            <span style={{ fontFamily: fontFamily.mono }}>{job.do_number}</span>{' '}
            <span>{reason(job.reason)}</span>
          </Box>
        ))}
      </Box>
    </div>
  );
}
