import { pagesOfRange, type RowRange } from '@kerbside/ui';
import { useState } from 'react';

/** More rows than any screen shows, so the rows in view span two pages at most. */
export const PAGE_SIZE = 100;

interface View {
  listKey: string;
  first: number;
  last: number;
  visited: number[];
  total?: number;
}

interface PageReply {
  currentData?: { total_count: number };
  error?: unknown;
}

const atTheTop = (listKey: string): View => ({ listKey, first: 1, last: 1, visited: [1] });

/** Follows a table's scrolling, and fetches the pages in view. Another `listKey` starts at the top. */
export function usePagesInView<Reply extends PageReply>(listKey: string, usePage: (page: number) => Reply) {
  const [stored, setView] = useState(() => atTheTop(listKey));
  const view = stored.listKey === listKey ? stored : atTheTop(listKey);
  const top = usePage(view.first);
  const bottom = usePage(view.last);

  // The total is remembered, so that the list keeps its length while a far page loads.
  const total = top.currentData?.total_count ?? bottom.currentData?.total_count ?? view.total;
  if (view !== stored || total !== view.total) setView({ ...view, total });

  /** A page's worth of rows round those in view, so that scrolling finds the next page there. */
  function showRange(range: RowRange) {
    const start = Math.floor((range.first + range.last - PAGE_SIZE) / 2);
    const end = Math.max(range.last, Math.min(start + PAGE_SIZE, (total ?? 0) - 1));
    const [first = 1, last = first] = pagesOfRange({ first: Math.max(0, start), last: end }, PAGE_SIZE);
    if (first === view.first && last === view.last) return;
    setView((shown) => ({ ...shown, first, last, visited: [...new Set([...shown.visited, first, last])] }));
  }

  return { ...view, total, top, bottom, error: top.error ?? bottom.error, showRange };
}
