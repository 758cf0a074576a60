import { noSelection, type Selection, type SparseRows } from '@kerbside/ui';
import { useMemo, useState } from 'react';
import { useListSelectedJobsQuery } from '../generated/endpoints';
import type { JobTarget, TargetFilter } from './use-job-actions';

type Rows = SparseRows<{ id: string }> | undefined;

/** Ticked jobs go with their filter, so that the server spares one that left the list a moment ago. */
export function toTarget({ allMatching, ids }: Selection, filter: TargetFilter): JobTarget {
  return allMatching ? { filter, except_ids: [...ids] } : { filter, ids: [...ids] };
}

/** A selection that ends with its filter and lets go of jobs that leave the list. Keep `filter` memoised. */
export function useSelection(filter: TargetFilter, rows: Rows) {
  const [chosen, setChosen] = useState({ filter, selection: noSelection });
  const ticked = chosen.filter === filter ? chosen.selection : noSelection;

  const unseen = useMemo(() => {
    if (!rows || ticked.ids.size === 0) return [];
    const loaded = new Set(rows.map((row) => row?.id));
    return [...ticked.ids].filter((id) => !loaded.has(id));
  }, [ticked, rows]);

  // In a list that has loaded whole they have left. Otherwise only the server can tell them from those on other pages.
  const isWhole = rows !== undefined && !rows.includes(undefined);
  const { currentData: answer } = useListSelectedJobsQuery(
    { body: { data: { filter, ids: unseen } } },
    { skip: isWhole || unseen.length === 0 },
  );

  const selection = useMemo(() => {
    if (unseen.length === 0 || (!isWhole && !answer)) return ticked;
    const stillListed = new Set(isWhole ? [] : answer?.data);
    const departed = new Set(unseen.filter((id) => !stillListed.has(id)));
    return { ...ticked, ids: new Set([...ticked.ids].filter((id) => !departed.has(id))) };
  }, [ticked, unseen, isWhole, answer]);

  return [selection, (next: Selection) => setChosen({ filter, selection: next })] as const;
}
