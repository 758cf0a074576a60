import { noSelection, type Selection, type SparseRows } from '@kerbside/ui';
import { useMemo, useState } from 'react';

type Rows = SparseRows<{ id: string }> | undefined;

/** Only a list that has loaded whole can tell a job that has left it from one on another page. */
function withoutDeparted(selection: Selection, rows: Rows): Selection {
  if (selection.allMatching || !rows || rows.includes(undefined)) return selection;
  const listed = rows.flatMap((row) => row?.id ?? []);
  return { allMatching: false, ids: new Set(listed.filter((id) => selection.ids.has(id))) };
}

/** A selection that ends with its filter and lets go of jobs that leave the list. Keep `filter` memoised. */
export function useSelection(filter: object, rows: Rows) {
  const [chosen, setChosen] = useState({ filter, selection: noSelection });
  const selection = useMemo(
    () => (chosen.filter === filter ? withoutDeparted(chosen.selection, rows) : noSelection),
    [chosen, filter, rows],
  );
  return [selection, (next: Selection) => setChosen({ filter, selection: next })] as const;
}
