import { statusAllows } from '@kerbside/domain/invoices/invoice-status';
import { errorMessage, usePermission } from '@kerbside/platform';
import { Button, IconButton, iconOnlyOnPhone, Menu, MenuItem, useToast } from '@kerbside/ui';
import {
  Ban,
  CircleCheck,
  Ellipsis,
  FileDown,
  FileMinus,
  FileSpreadsheet,
  Mail,
  RefreshCw,
  Send,
  Trash2,
  Undo2,
} from 'lucide-react';
import { useState } from 'react';
import {
  type Invoice,
  useRecalculateInvoiceMutation,
  useUnpayInvoiceMutation,
} from '../../generated/endpoints';
import { usePriceWords } from '../../prices/use-price-words';
import { useInvoiceWords } from '../use-invoice-words';
import type { Asked } from './action-dialog';
import { useDownload } from './use-download';

interface InvoiceActionsProps {
  invoice: Invoice;
  onAsk(action: Asked['action']): void;
}

function ManagingActions({ invoice, onAsk }: InvoiceActionsProps) {
  const { t } = useInvoiceWords();
  const { money } = usePriceWords(invoice.currency);
  const toast = useToast();
  const [anchor, setAnchor] = useState<HTMLElement>();
  const [recalculate, recalculating] = useRecalculateInvoiceMutation();
  const [unpay] = useUnpayInvoiceMutation();
  const { id, status, credited, total, credit_notes } = invoice;

  async function run(action: 'recalculate' | 'unpay') {
    const { data: reply, error } = await (action === 'unpay' ? unpay : recalculate)({ id });
    if (!reply) return toast({ severity: 'error', message: errorMessage(error) });
    const { job_count: count, total: now, number } = reply.data;
    toast({ message: t(`${action}.done`, { count, total: money(now), number }) });
  }

  const others = [
    { action: 'delete', Icon: Trash2, isOffered: statusAllows(status, 'edit') },
    { action: 'credit', Icon: FileMinus, isOffered: statusAllows(status, 'credit') && credited < total },
    { action: 'unpay', Icon: Undo2, isOffered: statusAllows(status, 'unpay') },
    { action: 'void', Icon: Ban, isOffered: statusAllows(status, 'void') && credit_notes.length === 0 },
  ] as const;
  const offered = others.filter(({ isOffered }) => isOffered);

  return (
    <>
      {statusAllows(status, 'edit') && (
        <Button
          startIcon={<RefreshCw />}
          loading={recalculating.isLoading}
          sx={iconOnlyOnPhone}
          onClick={() => run('recalculate')}
        >
          {t('recalculate.action')}
        </Button>
      )}
      {statusAllows(status, 'send') && (
        <Button startIcon={<Mail />} sx={iconOnlyOnPhone} onClick={() => onAsk('send')}>
          {t('send.action')}
        </Button>
      )}
      {offered.length > 0 && (
        <IconButton
          aria-label={t('more')}
          aria-haspopup="menu"
          onClick={(event) => setAnchor(event.currentTarget)}
        >
          <Ellipsis />
        </IconButton>
      )}
      {anchor && (
        <Menu open anchorEl={anchor} onClose={() => setAnchor(undefined)}>
          {offered.map(({ action, Icon }) => (
            <MenuItem
              key={action}
              onClick={() => {
                setAnchor(undefined);
                if (action === 'unpay') void run(action);
                else onAsk(action);
              }}
            >
              <Icon aria-hidden />
              {t(`${action}.action`)}
            </MenuItem>
          ))}
        </Menu>
      )}
      {statusAllows(status, 'issue') && (
        <Button
          variant="contained"
          startIcon={<Send />}
          onClick={() => onAsk(invoice.client.name ? 'issue' : 'client')}
        >
          {t('issue.action')}
        </Button>
      )}
      {statusAllows(status, 'pay') && (
        <Button variant="contained" startIcon={<CircleCheck />} onClick={() => onAsk('pay')}>
          {t('pay.action')}
        </Button>
      )}
    </>
  );
}

/** The files for anyone, and for those who manage invoices whatever its status allows. */
export function InvoiceActions(props: InvoiceActionsProps) {
  const { t } = useInvoiceWords();
  const { download, busyWith } = useDownload(props.invoice);
  return (
    <>
      <Button startIcon={<FileDown />} loading={busyWith === 'pdf'} onClick={() => download('pdf')}>
        {t('files.pdf')}
      </Button>
      <Button
        startIcon={<FileSpreadsheet />}
        loading={busyWith === 'xlsx'}
        sx={iconOnlyOnPhone}
        onClick={() => download('xlsx')}
      >
        {t('files.xlsx')}
      </Button>
      {usePermission('invoices.manage') && <ManagingActions {...props} />}
    </>
  );
}
