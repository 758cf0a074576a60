import { CREDIT_FIELDS, checkInvoiceFields } from '@kerbside/domain/invoices/invoice-fields';
import { creditTotals, uncredited } from '@kerbside/domain/invoices/invoice-totals';
import { Button, CheckboxField, DetailList, NumberField, TextField, Typography } from '@kerbside/ui';
import { useFormikContext } from 'formik';
import { type Invoice, useCreditInvoiceMutation } from '../../generated/endpoints';
import { usePriceWords } from '../../prices/use-price-words';
import { useInvoiceWords } from '../use-invoice-words';
import { FieldsDialog, type InvoiceDialogProps } from './fields-dialog';

const BLANK = { amount: '', reason: '', frees_jobs: false };

/** What the typed amount comes to with its tax, if it is an amount that is left to credit. */
function workOut({ subtotal, currency, tax_percent, credit_notes }: Invoice, typed: string) {
  const left = uncredited(subtotal, credit_notes);
  const { values, problems } = checkInvoiceFields(
    { amount: CREDIT_FIELDS.amount },
    { amount: typed },
    currency,
  );
  if (problems.length > 0 || left.lt(values.amount)) return { left, isAll: false };
  const totals = creditTotals(values.amount, { currency, tax_percent: String(tax_percent) }, credit_notes);
  return { left, totals, isAll: left.eq(values.amount) };
}

function CreditFields({ invoice }: { invoice: Invoice }) {
  const { t, term } = useInvoiceWords();
  const { money } = usePriceWords(invoice.currency);
  const { values, setFieldValue } = useFormikContext<typeof BLANK>();
  const { left, totals, isAll } = workOut(invoice, values.amount);
  return (
    <>
      <Typography>{t('credit.description')}</Typography>
      <div>
        <NumberField
          name="amount"
          label={term('fields.amount')}
          required
          autoFocus
          endAdornment={invoice.currency}
        />
        <Button
          size="small"
          variant="text"
          sx={{ mt: 0.5, ml: -1 }}
          onClick={() => setFieldValue('amount', left.toFixed())}
        >
          {t('credit.all', { amount: money(left.toFixed()) })}
        </Button>
      </div>
      <TextField
        name="reason"
        label={term('fields.reason')}
        hint={t('seenByClient')}
        required
        autoComplete="off"
      />
      {isAll && <CheckboxField name="frees_jobs" label={term('fields.frees_jobs')} />}
      <DetailList
        details={[
          { label: invoice.tax_name, value: totals ? money(totals.tax) : '–' },
          { label: term('credited'), value: totals ? <b>{money(totals.total)}</b> : '–' },
        ]}
      />
    </>
  );
}

export function CreditDialog({ invoice, onClose }: InvoiceDialogProps) {
  const { t } = useInvoiceWords();
  const [credit] = useCreditInvoiceMutation();
  const { id, number, currency } = invoice;
  return (
    <FieldsDialog
      title={t('credit.title', { number })}
      confirmLabel={t('credit.confirm')}
      done={t('credit.done')}
      fields={CREDIT_FIELDS}
      currency={currency}
      initialValues={BLANK}
      save={(values) =>
        credit({
          id,
          body: {
            data: { ...values, frees_jobs: values.frees_jobs && workOut(invoice, values.amount).isAll },
          },
        })
      }
      onClose={onClose}
    >
      <CreditFields invoice={invoice} />
    </FieldsDialog>
  );
}
