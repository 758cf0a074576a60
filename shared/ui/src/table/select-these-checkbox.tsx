import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { CheckboxTarget } from './checkbox-target';
import { countSelected, isSelected, noSelection, type Selection, setSelected } from './selection';
import type { SparseRows, TableRow } from './table-types';

interface SelectTheseCheckboxProps {
  rows: SparseRows<TableRow>;
  selection: Selection;
  onChange?(selection: Selection): void;
}

/** Selects the loaded rows. Reaching further is a separate, worded step in the `SelectionBar`. */
export function SelectTheseCheckbox({ rows, selection, onChange }: SelectTheseCheckboxProps) {
  const { t } = useTranslation('ui');
  const ids = useMemo(() => rows.filter((row) => row !== undefined).map(({ id }) => id), [rows]);
  const count = countSelected(selection, rows.length);
  const hasThese = ids.length > 0 && ids.every((id) => isSelected(selection, id));
  return (
    <CheckboxTarget
      aria-label={t('table.selectThese')}
      disabled={ids.length === 0}
      checked={hasThese}
      indeterminate={count > 0 && !(hasThese && count >= rows.length)}
      onChange={() => onChange?.(hasThese ? noSelection : setSelected(selection, ids, true))}
    />
  );
}
