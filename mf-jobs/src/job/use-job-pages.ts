import { skipToken } from '@kerbside/api';
import { pagesOfRange, placePages, type RowRange } from '@kerbside/ui';
import { useMemo, useState } from 'react';
import { shallowEqual, useSelector } from 'react-redux';
import { endpoints, useSearchJobsQuery } from '../generated/endpoints';
import { type JobFilter, WITH_THE_CLOCK } from './job-filter';

/** More rows than any screen shows, so the rows in view span two pages at most. */
const PAGE_SIZE = 100;

type CacheState = Parameters<ReturnType<typeof endpoints.searchJobs.select>>[0];

interface View {
  listKey: string;
  first: number;
  last: number;
  visited: number[];
  total?: number;
}

const atTheTop = (listKey: string): View => ({ listKey, first: 1, last: 1, visited: [1] });

const pageRequest = (data: JobFilter, sort: string, fields: string, page: number) => ({
  body: { data },
  sort,
  fields,
  page,
  limit: PAGE_SIZE,
});

/**
 * A list of any length, of which only the pages in view are fetched and kept fresh. Pages scrolled past stay
 * until the cache lets them go. Keep `filter` memoised; without one nothing is fetched.
 */
export function useJobPages(filter: JobFilter | undefined, sort: string, fields: string) {
  const listKey = useMemo(() => JSON.stringify([filter, sort]), [filter, sort]);
  const [stored, setView] = useState(() => atTheTop(listKey));
  const view = stored.listKey === listKey ? stored : atTheTop(listKey);

  const request = (page: number) => (filter ? pageRequest(filter, sort, fields, page) : skipToken);
  const top = useSearchJobsQuery(request(view.first), WITH_THE_CLOCK);
  const bottom = useSearchJobsQuery(request(view.last), WITH_THE_CLOCK);

  // The total is remembered, so that the list keeps its length while a far page loads.
  const total = top.currentData?.total_count ?? bottom.currentData?.total_count ?? view.total;
  if (view !== stored || total !== view.total) setView({ ...view, total });

  const { first, last, visited } = view;
  const selectors = useMemo(
    () =>
      filter
        ? visited.map((page) => endpoints.searchJobs.select(pageRequest(filter, sort, fields, page)))
        : [],
    [filter, sort, fields, visited],
  );
  const cached = useSelector(
    (state: CacheState) => selectors.map((select) => select(state).data),
    shallowEqual,
  );

  const rows = useMemo(() => {
    if (total === undefined) return undefined;
    const pages = visited.map((page, index) => ({ page, rows: cached[index]?.data ?? [] }));
    const inView = pages.filter(({ page }) => page === first || page === last);
    return placePages([...inView, ...pages.filter((page) => !inView.includes(page))], PAGE_SIZE, total);
  }, [cached, total, visited, first, last]);

  function showRange(range: RowRange) {
    const [upper = 1, lower = upper] = pagesOfRange(range, PAGE_SIZE);
    if (upper === first && lower === last) return;
    setView((shown) => ({
      ...shown,
      first: upper,
      last: lower,
      visited: [...new Set([...shown.visited, upper, lower])],
    }));
  }

  return { rows, listKey, error: top.error ?? bottom.error, showRange };
}

export type JobPages = ReturnType<typeof useJobPages>;
