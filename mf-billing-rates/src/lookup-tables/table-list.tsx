import { Table2 } from 'lucide-react';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { LookupTable } from '../generated/endpoints';
import { type ListProps, type RuleColumn, RuleTable } from '../rules/rule-table';

export function TableList({ book: { modifiers, tables }, ...props }: ListProps) {
  const { t } = useTranslation('mf-billing-rates');
  const columns = useMemo((): RuleColumn<LookupTable>[] => {
    const usersOf = ({ modifier_ids }: LookupTable) =>
      modifiers.flatMap(({ id, name }) => (modifier_ids.includes(id) ? name : [])).join(', ');
    return [
      { id: 'based_on', width: 130, cell: (table) => t(`rates.bases.${table.based_on}`) },
      { id: 'values', width: 80, numeric: true, cell: (table) => table.values.length },
      { id: 'used_by', width: 200, grow: 2, cell: usersOf },
    ];
  }, [t, modifiers]);
  return <RuleTable {...props} kind="tables" icon={Table2} rows={tables} columns={columns} />;
}
