import { useGroupList } from '@kerbside/platform';
import { Tags } from 'lucide-react';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { RateCard } from '../generated/endpoints';
import { usePriceWords } from '../prices/use-price-words';
import { type ListProps, type RuleColumn, RuleTable } from '../rules/rule-table';

export function CardList({ book, ...props }: ListProps) {
  const { t } = useTranslation('mf-billing-rates');
  const words = usePriceWords();
  const { entries: groups } = useGroupList();

  const columns = useMemo((): RuleColumn<RateCard>[] => {
    function priceOf({ base_price, scale, calculation }: RateCard): string {
      const base = base_price !== null && t('rates.cards.aJob', { price: words.rate(base_price) });
      const ranges =
        scale &&
        t(`rates.cards.byVariable.${calculation}`, { variable: t(`rates.variables.${scale.variable}`) });
      return [base, ranges].filter(Boolean).join(' + ');
    }
    const groupsOf = ({ group_ids }: RateCard) =>
      groups.flatMap(({ id, name }) => (group_ids.includes(id) ? name : [])).join(', ');
    return [
      { id: 'price', width: 260, grow: 2, cell: priceOf },
      { id: 'fee_structure', width: 110, cell: (card) => t(`rates.feeStructures.${card.fee_structure}`) },
      { id: 'item_type', width: 90, cell: (card) => card.item_type ?? t('rates.anyItemType') },
      { id: 'groups', width: 160, grow: 1, cell: groupsOf },
      { id: 'modifiers', width: 84, numeric: true, cell: (card) => card.modifier_ids.length },
    ];
  }, [t, words, groups]);

  return <RuleTable {...props} kind="cards" icon={Tags} rows={book.cards} columns={columns} />;
}
