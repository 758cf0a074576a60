import { useTranslation } from 'react-i18next';

/** Options for a field, worded under `rates.<list>`; with hints, each also by `rates.<list>Hints`. */
export function useChoices() {
  const { t } = useTranslation('mf-billing-rates');
  return (list: string, values: readonly string[], { hints = false } = {}) =>
    values.map((value) => ({
      value,
      label: t(`rates.${list}.${value}`),
      description: hints ? t(`rates.${list}Hints.${value}`) : undefined,
    }));
}
