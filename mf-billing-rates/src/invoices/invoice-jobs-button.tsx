import { lazyPart, usePermission } from '@kerbside/platform';
import { OccasionalButton } from '@kerbside/ui/occasional-button';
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
      <OccasionalButton icon={ReceiptText} label={t('new.fromSelection')} onClick={() => setAsked(jobIds)} />
      {asked && <NewInvoiceDialog jobIds={asked} onClose={() => setAsked(undefined)} />}
    </>
  );
}
