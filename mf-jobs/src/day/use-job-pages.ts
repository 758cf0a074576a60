import { pagesOfRange, placePages, type RowRange } from '@kerbside/ui';
import { useMemo, useState } from 'react';
import { shallowEqual, useSelector } from 'react-redux';
import { endpoints, type ListJobsApiArg, useListJobsQuery } from '../generated/endpoints';

/** More rows than any screen shows, so the rows in view span two pages at most. */
const PAGE_SIZE = 100;

type CacheState = Parameters<ReturnType<typeof endpoints.listJobs.select>>[0];

/**
 * A list of any length, of which only the pages in view are fetched and kept fresh. Pages scrolled past stay
 * until the cache lets them go. Keep `list` memoised.
 */
export function useJobPages(list: Omit<ListJobsApiArg, 'page' | 'limit'>) {
  const [view, setView] = useState<{ list: object; first: number; last: number; total?: number }>({
    list,
    first: 1,
    last: 1,
  });
  if (view.list !== list) setView({ list, first: 1, last: 1 });

  const top = useListJobsQuery({ ...list, page: view.first, limit: PAGE_SIZE });
  const bottom = useListJobsQuery({ ...list, page: view.last, limit: PAGE_SIZE });

  // The total is remembered, so that the list keeps its length while a far page loads.
  const total = top.currentData?.total_count ?? bottom.currentData?.total_count ?? view.total;
  if (view.list === list && total !== view.total) setView({ ...view, total });

  const pageCount = Math.ceil((total ?? 0) / PAGE_SIZE);
  const selectors = useMemo(
    () =>
      Array.from({ length: pageCount }, (_, index) =>
        endpoints.listJobs.select({ ...list, page: index + 1, limit: PAGE_SIZE }),
      ),
    [list, pageCount],
  );
  const cached = useSelector(
    (state: CacheState) => selectors.map((select) => select(state).data),
    shallowEqual,
  );

  const rows = useMemo(() => {
    if (total === undefined) return undefined;
    const pages = cached.map((reply, index) => ({ page: index + 1, rows: reply?.data ?? [] }));
    const inViewFirst = [...pages.splice(view.first - 1, view.last - view.first + 1), ...pages];
    return placePages(inViewFirst, PAGE_SIZE, total);
  }, [cached, total, view.first, view.last]);

  function showRange(range: RowRange) {
    const pages = pagesOfRange(range, PAGE_SIZE);
    const [first = 1, last = first] = pages;
    setView((shown) => (shown.first === first && shown.last === last ? shown : { ...shown, first, last }));
  }

  return { rows, error: top.error ?? bottom.error, showRange };
}

export type JobPages = ReturnType<typeof useJobPages>;
