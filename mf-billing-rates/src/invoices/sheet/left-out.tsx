import { Alert } from '@kerbside/ui';
import { type Invoice, usePreviewInvoiceQuery } from '../../generated/endpoints';
import { UnpricedJobs } from '../new/unpriced-jobs';
import { useInvoiceWords } from '../use-invoice-words';

/** Above a period's draft: the period's jobs that are not on it. */
export function LeftOut({ group_id, period_from: from, period_to: to }: Invoice) {
  const { t } = useInvoiceWords();
  const asked = { body: { data: { group_id, from, to } } };
  const preview = usePreviewInvoiceQuery(asked, { refetchOnMountOrArgChange: true });
  const rest = preview.isFetching ? undefined : preview.currentData?.data;
  if (!rest) return null;
  return (
    <>
      <UnpricedJobs {...rest} />
      {rest.job_count > 0 && <Alert severity="info">{t('sheet.moreJobs', { count: rest.job_count })}</Alert>}
    </>
  );
}
