import { SENDING_FIELDS, SETTLEMENT_FIELDS, VOIDING_FIELDS } from '@kerbside/domain/invoices/invoice-fields';
import { useToday } from '@kerbside/platform';
import { DateField, TextField, Typography } from '@kerbside/ui';
import {
  type CreditNote,
  usePayInvoiceMutation,
  useSendInvoiceMutation,
  useVoidInvoiceMutation,
} from '../../generated/endpoints';
import { usePriceWords } from '../../prices/use-price-words';
import { useInvoiceWords } from '../use-invoice-words';
import { FieldsDialog, type InvoiceDialogProps } from './fields-dialog';

export function PayDialog({ invoice: { id, number, amount_due, currency }, onClose }: InvoiceDialogProps) {
  const { t, term } = useInvoiceWords();
  const { money } = usePriceWords(currency);
  const today = useToday();
  const [pay] = usePayInvoiceMutation();
  return (
    <FieldsDialog
      title={t('pay.title', { number })}
      confirmLabel={t('pay.action')}
      done={t('pay.done', { number })}
      fields={SETTLEMENT_FIELDS}
      initialValues={{ paid_date: today, payment_reference: '' }}
      save={(data) => pay({ id, body: { data } })}
      onClose={onClose}
    >
      <Typography>{t('pay.description', { amount: money(amount_due) })}</Typography>
      <DateField name="paid_date" label={term('fields.paid_date')} inputProps={{ max: today }} />
      <TextField
        name="payment_reference"
        label={term('fields.payment_reference')}
        autoFocus
        autoComplete="off"
      />
    </FieldsDialog>
  );
}

export function VoidDialog({ invoice: { id, number, job_count }, onClose }: InvoiceDialogProps) {
  const { t, term } = useInvoiceWords();
  const [makeVoid] = useVoidInvoiceMutation();
  return (
    <FieldsDialog
      title={t('void.title', { number })}
      confirmLabel={t('void.action')}
      done={t('void.done', { number })}
      isDestructive
      fields={VOIDING_FIELDS}
      initialValues={{ reason: '' }}
      save={(data) => makeVoid({ id, body: { data } })}
      onClose={onClose}
    >
      <Typography>{t('void.description', { count: job_count })}</Typography>
      <TextField
        name="reason"
        label={term('fields.reason')}
        hint={t('seenByClient')}
        required
        autoFocus
        autoComplete="off"
      />
    </FieldsDialog>
  );
}

export function SendDialog({ invoice, note, onClose }: InvoiceDialogProps & { note?: CreditNote }) {
  const { t, term } = useInvoiceWords();
  const [send] = useSendInvoiceMutation();
  const { number } = note ?? invoice;
  const usual = invoice.client.email ?? invoice.mails.at(-1)?.address ?? '';
  return (
    <FieldsDialog
      title={t('send.title', { number })}
      confirmLabel={t('send.confirm')}
      done={t('send.done', { number })}
      fields={SENDING_FIELDS}
      initialValues={{ email: usual.replaceAll(';', ', ') }}
      save={({ email }) => send({ id: invoice.id, body: { data: { email, credit_note_id: note?.id } } })}
      onClose={onClose}
    >
      <TextField
        name="email"
        label={term('fields.email')}
        hint={t('send.hint')}
        required
        autoFocus
        autoComplete="off"
      />
    </FieldsDialog>
  );
}
