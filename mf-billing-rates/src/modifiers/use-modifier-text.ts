import type { LookupTable, Modifier } from '@kerbside/domain/pricing/rate-card';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { usePriceWords } from '../prices/use-price-words';

/** A modifier in a few words: what it does, and when. */
export function useModifierText(tables: LookupTable[]) {
  const { t } = useTranslation('mf-billing-rates');
  const words = usePriceWords();
  return useMemo(() => {
    function effect({ calculation, granularity, value, lookup_table_id, measure }: Modifier): string {
      const table = tables.find(({ id }) => id === lookup_table_id);
      const figure = calculation === 'amount' ? words.rate(value ?? 0) : words.number(value ?? 0);
      const text = table
        ? t(`rates.effects.table.${calculation}`, { table: table.name })
        : t(`rates.effects.value.${calculation}`, { figure });
      const unit = measure ? words.quantity(1, measure.unit) : '';
      return calculation === 'amount' || granularity === 'per_period'
        ? t(`rates.effects.${granularity}`, { text, unit })
        : text;
    }

    function condition({ tags, range, measure }: Modifier): string {
      const bounds = range && words.range(range, measure?.unit ?? 'jobs');
      const parts = [
        tags.length > 0 && t('rates.effects.tagged', { tags }),
        bounds && (measure ? `${t(`rates.variables.${measure.variable}`)} ${bounds}` : bounds),
      ];
      return parts.filter(Boolean).join('; ') || t('rates.effects.always');
    }

    return { effect, condition };
  }, [t, words, tables]);
}
