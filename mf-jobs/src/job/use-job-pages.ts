import { skipToken } from '@kerbside/api';
import { WITH_THE_CLOCK } from '@kerbside/domain/job-views/desk-limits';
import { PAGE_SIZE, usePagesInView } from '@kerbside/platform/paging/use-pages-in-view';
import { placePages } from '@kerbside/ui';
import { useMemo } from 'react';
import { shallowEqual, useSelector } from 'react-redux';
import { endpoints, useSearchJobsQuery } from '../generated/endpoints';
import type { JobFilter } from './job-filter';

type CacheState = Parameters<ReturnType<typeof endpoints.searchJobs.select>>[0];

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
  const usePage = (page: number) =>
    useSearchJobsQuery(filter ? pageRequest(filter, sort, fields, page) : skipToken, WITH_THE_CLOCK);
  const { first, last, visited, total, error, showRange } = usePagesInView(listKey, usePage);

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

  return { rows, listKey, error, showRange };
}

export type JobPages = ReturnType<typeof useJobPages>;
