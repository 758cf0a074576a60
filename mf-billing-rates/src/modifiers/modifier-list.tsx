import { StatusChip } from '@kerbside/ui';
import { Percent, TriangleAlert } from 'lucide-react';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { PriceModifier } from '../generated/endpoints';
import { type ListProps, type RuleColumn, RuleTable } from '../rules/rule-table';
import { useModifierText } from './use-modifier-text';

export function ModifierList({ book: { cards, modifiers, tables }, ...props }: ListProps) {
  const { t } = useTranslation('mf-billing-rates');
  const text = useModifierText(tables);

  const columns = useMemo((): RuleColumn<PriceModifier>[] => {
    const cardsOf = ({ id }: PriceModifier) =>
      cards.flatMap(({ name, modifier_ids }) => (modifier_ids.includes(id) ? name : [])).join(', ');
    const duplicate = ({ duplicate_of: name }: PriceModifier) =>
      name && <StatusChip tone="late" icon={TriangleAlert} label={t('rates.modifiers.sameAs', { name })} />;
    return [
      { id: 'effect', width: 240, grow: 1, cell: text.effect },
      { id: 'condition', width: 160, grow: 1, cell: text.condition },
      { id: 'cards', width: 160, grow: 2, cell: cardsOf },
      ...(modifiers.some(({ duplicate_of }) => duplicate_of)
        ? [{ id: 'duplicate', width: 180, cell: duplicate }]
        : []),
    ];
  }, [t, text, cards, modifiers]);

  return <RuleTable {...props} kind="modifiers" icon={Percent} rows={modifiers} columns={columns} />;
}
