import { toApiError } from '@kerbside/api';
import { AppLink, errorMessage, links, usePageTitle, usePermission, useUrlState } from '@kerbside/platform';
import {
  Alert,
  Box,
  Button,
  color,
  EmptyState,
  FailedState,
  LoadingState,
  PageHeader,
  pageGutter,
  Tabs,
} from '@kerbside/ui';
import { FileX } from 'lucide-react';
import { useState } from 'react';
import { useParams } from 'react-router-dom';
import { type Invoice, useGetInvoiceQuery } from '../generated/endpoints';
import { usePriceWords } from '../prices/use-price-words';
import { ActionDialog, type Asked } from './actions/action-dialog';
import { InvoiceActions } from './actions/invoice-actions';
import { InvoiceStatusChip } from './invoice-status-chip';
import { InvoiceJobs } from './sheet/invoice-jobs';
import { InvoiceRecord } from './sheet/invoice-record';
import { InvoiceSheet } from './sheet/invoice-sheet';
import { LeftOut } from './sheet/left-out';
import { useInvoiceWords } from './use-invoice-words';

const desk = {
  flex: 1,
  display: 'grid',
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: 'minmax(0, 800px) 300px' },
  alignContent: 'start',
  gap: 3,
  px: pageGutter,
  py: 3,
  overflowY: 'auto',
  backgroundColor: color.canvas,
} as const;

function LoadedInvoice({ invoice }: { invoice: Invoice }) {
  const { t, term } = useInvoiceWords();
  const { number } = usePriceWords();
  const manages = usePermission('invoices.manage');
  const { read, change } = useUrlState<'tab'>();
  const [asked, setAsked] = useState<Asked>();
  const tab = read('tab') === 'jobs' ? 'jobs' : 'invoice';
  const isDraft = invoice.status === 'draft';
  const title = invoice.number ?? t('sheet.draft');
  usePageTitle(title);

  return (
    <>
      <PageHeader
        title={title}
        actions={<InvoiceActions invoice={invoice} onAsk={(action) => setAsked({ action })} />}
      >
        <InvoiceStatusChip {...invoice} />
      </PageHeader>
      <Tabs
        label={title}
        options={[
          { value: 'invoice', label: term('invoice') },
          { value: 'jobs', label: t('sheet.jobs', { figure: number(invoice.job_count) }) },
        ]}
        value={tab}
        onChange={(next) => change({ tab: next === 'jobs' ? next : null })}
        sx={{ px: pageGutter, mb: tab === 'jobs' ? '-1px' : 0 }}
      />
      {tab === 'jobs' ? (
        <InvoiceJobs key={invoice.priced_at} {...invoice} />
      ) : (
        <Box tabIndex={0} sx={desk}>
          <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', alignContent: 'start', gap: 2 }}>
            {invoice.void_reason && (
              <Alert severity="error">{term('voidBecause', { reason: invoice.void_reason })}</Alert>
            )}
            {isDraft && invoice.is_period && <LeftOut {...invoice} />}
            <InvoiceSheet invoice={invoice} onEdit={isDraft ? (action) => setAsked({ action }) : undefined} />
          </Box>
          <InvoiceRecord
            invoice={invoice}
            onSend={manages ? (note) => setAsked({ action: 'send', note }) : undefined}
          />
        </Box>
      )}
      {asked && <ActionDialog {...asked} invoice={invoice} onClose={() => setAsked(undefined)} />}
    </>
  );
}

export function InvoiceView({ id }: { id: string }) {
  const { t } = useInvoiceWords();
  const { currentData, error, refetch } = useGetInvoiceQuery({ id });
  if (error && [404, 422].includes(toApiError(error).status)) {
    const back = (
      <Button component={AppLink} to={links.invoices()}>
        {t('sheet.back')}
      </Button>
    );
    return <EmptyState icon={FileX} heading="h1" title={t('sheet.missing')} actions={back} />;
  }
  if (currentData) return <LoadedInvoice key={id} invoice={currentData.data} />;
  return error ? (
    <FailedState heading="h1" description={errorMessage(error)} onRetry={refetch} />
  ) : (
    <LoadingState />
  );
}

export function InvoicePage() {
  return <InvoiceView id={useParams().id ?? ''} />;
}
