import { DRAFT_FIELDS } from '@kerbside/domain/invoices/invoice-fields';
import { errorMessage, links } from '@kerbside/platform';
import { ConfirmDialog, TextField, useToast } from '@kerbside/ui';
import { useNavigate } from 'react-router-dom';
import {
  useDeleteInvoiceMutation,
  useIssueInvoiceMutation,
  useUpdateInvoiceMutation,
} from '../../generated/endpoints';
import { usePriceWords } from '../../prices/use-price-words';
import { useInvoiceWords } from '../use-invoice-words';
import { FieldsDialog, type InvoiceDialogProps } from './fields-dialog';

export function EditDialog({ invoice: { id, name, notes }, onClose }: InvoiceDialogProps) {
  const { t, term } = useInvoiceWords();
  const [update] = useUpdateInvoiceMutation();
  return (
    <FieldsDialog
      title={t('sheet.change.edit')}
      confirmLabel={t('save')}
      done={t('edit.done')}
      fields={DRAFT_FIELDS}
      initialValues={{ name, notes: notes ?? '' }}
      save={(data) => update({ id, body: { data } })}
      onClose={onClose}
    >
      <TextField name="name" label={term('fields.name')} required autoFocus autoComplete="off" />
      <TextField name="notes" label={term('fields.notes')} hint={t('edit.notesHint')} multiline minRows={3} />
    </FieldsDialog>
  );
}

export function IssueDialog({ invoice: { id, total, currency, client }, onClose }: InvoiceDialogProps) {
  const { t } = useInvoiceWords();
  const { money } = usePriceWords(currency);
  const toast = useToast();
  const [issue, { isLoading, error }] = useIssueInvoiceMutation();

  async function confirm() {
    const { data: reply } = await issue({ id, body: { data: { total } } });
    if (!reply) return;
    toast({ message: t('issue.done', { number: reply.data.number }) });
    onClose();
  }
  return (
    <ConfirmDialog
      title={t('issue.title', { total: money(total), client: client.name })}
      confirmLabel={t('issue.confirm')}
      isBusy={isLoading}
      error={error && errorMessage(error)}
      onConfirm={confirm}
      onClose={onClose}
    >
      {t('issue.description')}
    </ConfirmDialog>
  );
}

export function DeleteDialog({ invoice: { id, job_count }, onClose }: InvoiceDialogProps) {
  const { t } = useInvoiceWords();
  const navigate = useNavigate();
  const [remove, { isLoading, error }] = useDeleteInvoiceMutation();
  return (
    <ConfirmDialog
      title={t('delete.title')}
      confirmLabel={t('delete.action')}
      isDestructive
      isBusy={isLoading}
      error={error && errorMessage(error)}
      onConfirm={async () => {
        if (!(await remove({ id })).error) navigate(links.invoices(), { replace: true });
      }}
      onClose={onClose}
    >
      {t('delete.description', { count: job_count })}
    </ConfirmDialog>
  );
}
