import { pagesOfRange, placePages, type RowRange } from '@kerbside/ui';
import { useMemo, useState } from 'react';

/** More rows than any screen shows, so the rows in view span two pages at most. */
const PAGE_SIZE = 100;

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
  const start = { listKey, first: 1, last: 1, total: undefined as number | undefined };
  const [kept, setView] = useState(start);
  const view = kept.listKey === listKey ? kept : start;

  const top = usePage({ ...filter, page: view.first, limit: PAGE_SIZE });
  const bottom = usePage({ ...filter, page: view.last, limit: PAGE_SIZE });
  // The total is remembered, so that the list keeps its length while a far page loads.
  const total = top.currentData?.total_count ?? bottom.currentData?.total_count ?? view.total;
  if (view !== kept || total !== view.total) setView({ ...view, total });

  const rows = useMemo(() => {
    const pages = [
      { page: view.first, rows: top.currentData?.data ?? [] },
      { page: view.last, rows: bottom.currentData?.data ?? [] },
    ];
    return total === undefined ? undefined : placePages(pages, PAGE_SIZE, total);
  }, [top.currentData, bottom.currentData, view.first, view.last, total]);

  function onRangeChange(range: RowRange) {
    const [first = 1, last = first] = pagesOfRange(range, PAGE_SIZE);
    setView((shown) => (shown.first === first && shown.last === last ? shown : { ...shown, first, last }));
  }

  return {
    table: { rows, listKey, onRangeChange },
    error: top.error ?? bottom.error,
    retry: () => void [top.refetch(), bottom.refetch()],
  };
}
