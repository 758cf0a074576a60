import { useDateFormats } from '@kerbside/platform';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';

/** `t` reads the screens' own texts, and `term` those that the PDF and the workbook share. */
export function useInvoiceWords() {
  const { t } = useTranslation('mf-billing-rates', { keyPrefix: 'invoices' });
  const { t: term } = useTranslation('pricing', { keyPrefix: 'invoices' });
  const dates = useDateFormats();
  return useMemo(() => ({ t, term, dates }), [t, term, dates]);
}
