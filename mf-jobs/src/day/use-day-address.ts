import { SORTABLE_JOB_FIELDS } from '@kerbside/domain/jobs/job-fields';
import { type JobType, STATUS_GROUPS, type StatusGroup } from '@kerbside/domain/jobs/job-status';
import { links, useUrlState } from '@kerbside/platform';
import { useMemo } from 'react';
import { useNavigate } from 'react-router-dom';

const DEFAULT_SORT = 'do_number';

/** Which jobs the view shows. */
export interface DayFilter {
  date: string;
  type?: JobType;
  statusGroup?: StatusGroup;
  /** A vehicle's id, or `none`. */
  vehicleId?: string;
  query?: string;
}

type Parameter = 'status' | 'vehicle' | 'query' | 'sort' | 'job';

/** The view's state that deserves a link. A value that makes no sense is passed over. */
export function useDayAddress(date: string, type: JobType | undefined) {
  const navigate = useNavigate();
  const { read, change, searchWith } = useUrlState<Parameter>();

  const statusGroup = STATUS_GROUPS.find((group) => group === read('status'));
  const vehicleId = read('vehicle') ?? undefined;
  const typed = read('query') ?? '';
  const query = typed.trim() || undefined;
  const filter = useMemo<DayFilter>(
    () => ({ date, type, statusGroup, vehicleId, query }),
    [date, type, statusGroup, vehicleId, query],
  );
  const sort = read('sort') ?? '';

  return {
    filter,
    typed,
    isFiltered: Boolean(statusGroup || vehicleId || query),
    sort: SORTABLE_JOB_FIELDS.some((name) => name === sort.replace(/^-/, '')) ? sort : DEFAULT_SORT,
    openJobId: read('job') ?? undefined,
    change,
    clearFilters: () => change({ status: null, vehicle: null, query: null }),
    /** Another day or type, with the same filters. */
    goTo: (day: string, dayType: JobType | undefined) =>
      navigate({ pathname: links.day(day, { type: dayType }), search: searchWith({ job: null }) }),
  };
}

export type DayAddress = ReturnType<typeof useDayAddress>;
