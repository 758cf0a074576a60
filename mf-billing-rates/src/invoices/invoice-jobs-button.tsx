import { lazyPart, usePermission } from '@kerbside/platform';
import { Button } from '@kerbside/ui';
import { ReceiptText } from 'lucide-react';
import { useState } from 'react';
import { useInvoiceWords } from './use-invoice-words';

const NewInvoiceDialog = lazyPart(async () => (await import('./new/new-invoice-dialog')).NewInvoiceDialog);

/** Starts an invoice from selected jobs. */
export function InvoiceJobsButton({ jobIds }: { jobIds: string[] }) {
  const { t } = useInvoiceWords();
  const [asked, setAsked] = useState<string[]>();
  if (!usePermission('invoices.manage')) return null;
  return (
    <>
      <Button startIcon={<ReceiptText />} onClick={() => setAsked(jobIds)}>
        {t('new.fromSelection')}
      </Button>
      {asked && <NewInvoiceDialog jobIds={asked} onClose={() => setAsked(undefined)} />}
    </>
  );
}
