import { countSelected, noSelection, type Selection, SelectionBar } from '@kerbside/ui';
import { ActionButtons } from './action-buttons';
import type { JobActions, TargetFilter } from './use-job-actions';
import { toTarget } from './use-selection';

interface SelectionActionsProps {
  filter: TargetFilter;
  selection: Selection;
  total: number;
  actions: JobActions;
  onChange(selection: Selection): void;
}

/** The bar over any list of jobs while some are ticked. */
export function SelectionActions({ filter, selection, total, actions, onChange }: SelectionActionsProps) {
  return (
    <SelectionBar selection={selection} total={total} onChange={onChange}>
      <ActionButtons
        target={toTarget(selection, filter)}
        count={countSelected(selection, total)}
        date={filter.date}
        actions={actions}
        onDone={() => onChange(noSelection)}
      />
    </SelectionBar>
  );
}
