import { placePages } from '@kerbside/ui';
import { useMemo } from 'react';
import { PAGE_SIZE, usePagesInView } from './use-pages-in-view';

type PageQuery<Filter, Row> = (argument: Filter & { page: number; limit: number }) => {
  currentData?: { data: Row[]; total_count: number };
  error?: unknown;
  refetch(): unknown;
};

/** A list of any length for a `DataTable`, of which only the pages in view are fetched. */
export function usePagedRows<Filter extends object, Row extends { id: string }>(
  usePage: PageQuery<Filter, Row>,
  filter: Filter,
) {
  const listKey = JSON.stringify(filter);
  const useNumberedPage = (page: number) => usePage({ ...filter, page, limit: PAGE_SIZE });
  const { first, last, total, top, bottom, error, showRange } = usePagesInView(listKey, useNumberedPage);

  const rows = useMemo(() => {
    const pages = [
      { page: first, rows: top.currentData?.data ?? [] },
      { page: last, rows: bottom.currentData?.data ?? [] },
    ];
    return total === undefined ? undefined : placePages(pages, PAGE_SIZE, total);
  }, [top.currentData, bottom.currentData, first, last, total]);

  return {
    table: { rows, listKey, onRangeChange: showRange },
    error,
    retry: () => void [top.refetch(), bottom.refetch()],
  };
}
