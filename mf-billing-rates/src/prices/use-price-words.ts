import { type PriceWords, priceWords } from '@kerbside/domain/pricing/describe-price';
import { useProfile } from '@kerbside/platform';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';

/** The browser's own, whatever language the words are in. */
const readersLocale = () => new Intl.Locale(new Intl.NumberFormat().resolvedOptions().locale).baseName;

/** Amounts, lines and reasons in the reader's locale; in the organisation's currency unless another is given. */
export function usePriceWords(currency?: string): PriceWords {
  const { t } = useTranslation('pricing');
  const { currency: own } = useProfile().current_organization;
  return useMemo(
    () => priceWords((key, params) => t(key, { ...params }), readersLocale(), currency ?? own),
    [t, currency, own],
  );
}
