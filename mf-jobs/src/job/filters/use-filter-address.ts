import { OPEN_STATUSES, STATUS_GROUPS } from '@kerbside/domain/jobs/job-status';
import { useUrlState } from '@kerbside/platform';
import { useMemo } from 'react';
import type { JobFilter } from '../job-filter';
import { FIELD_FILTERS } from './filter-params';

const FILTER_PARAMS = ['status', 'late', 'vehicle', 'query', ...FIELD_FILTERS.map(({ param }) => param)];

function readFilter(params: URLSearchParams): JobFilter {
  const read = (name: string) => params.get(name)?.trim() || undefined;
  const filter: JobFilter = {
    status_group: STATUS_GROUPS.find((group) => group === read('status')),
    late: read('late') === 'yes' || read('late') === 'open' || undefined,
    statuses: read('late') === 'open' ? OPEN_STATUSES : undefined,
    vehicle_id: read('vehicle'),
    query: read('query'),
  };
  for (const { param, toFilter } of FIELD_FILTERS) {
    const value = read(param);
    if (value) Object.assign(filter, toFilter(value));
  }
  return filter;
}

/** The filters that the day view and the search share, kept in the address. */
export function useFilterAddress() {
  const { read, change, searchWith } = useUrlState<string>();
  // Without what only arranges the list, so that sorting or opening a job keeps the selection.
  const search = searchWith({ job: null, sort: null, dialog: null });
  const filter = useMemo(() => readFilter(new URLSearchParams(search)), [search]);

  return {
    filter,
    isFiltered: Object.values(filter).some((value) => value !== undefined),
    read,
    change,
    /** The filters and the sort, to save or to take to another day. */
    search: searchWith({ job: null, dialog: null }),
    /** Lifts every filter, and any others that the screen keeps in the address. */
    clear: (others: string[] = []) =>
      change(Object.fromEntries([...FILTER_PARAMS, ...others].map((param) => [param, null]))),
  };
}

export type FilterAddress = ReturnType<typeof useFilterAddress>;
