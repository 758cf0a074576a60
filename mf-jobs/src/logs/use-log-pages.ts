import { pagesOfRange, placePages, type RowRange } from '@kerbside/ui';
import { useMemo, useState } from 'react';

const PAGE_SIZE = 100;

export interface LogFilter {
  query?: string;
  date?: string;
}

type UseLogQuery<Row> = (arg: LogFilter & { page: number; limit: number }) => {
  currentData?: { data: Row[]; total_count: number };
  error?: unknown;
};

/** A log of any length, of which only the pages in view are held. Keep `filter` memoised. */
export function useLogPages<Row extends { id: string }>(useLogQuery: UseLogQuery<Row>, filter: LogFilter) {
  const start = { filter, first: 1, last: 1, total: undefined as number | undefined };
  const [stored, setView] = useState(start);
  const view = stored.filter === filter ? stored : start;
  const top = useLogQuery({ ...filter, page: view.first, limit: PAGE_SIZE });
  const bottom = useLogQuery({ ...filter, page: view.last, limit: PAGE_SIZE });

  // The total is remembered, so that the list keeps its length while a far page loads.
  const total = top.currentData?.total_count ?? bottom.currentData?.total_count ?? view.total;
  const rows = useMemo(() => {
    const pages = [
      { page: view.first, rows: top.currentData?.data ?? [] },
      { page: view.last, rows: bottom.currentData?.data ?? [] },
    ];
    return total === undefined ? undefined : placePages(pages, PAGE_SIZE, total);
  }, [top.currentData, bottom.currentData, view.first, view.last, total]);

  function showRange(range: RowRange) {
    const [first = 1, last = first] = pagesOfRange(range, PAGE_SIZE);
    if (first !== view.first || last !== view.last) setView({ filter, first, last, total });
  }

  return { rows, error: top.error ?? bottom.error, showRange };
}
