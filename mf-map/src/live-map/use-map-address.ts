import { isCalendarDate } from '@kerbside/domain/dates/calendar-date';
import { STATUS_GROUPS } from '@kerbside/domain/jobs/job-status';
import { useToday, useUrlState } from '@kerbside/platform';

/** What the map's address says. Whatever cannot be read is left at its default. */
export function useMapAddress() {
  const { read, change } = useUrlState<
    'date' | 'status' | 'query' | 'unplaced' | 'list' | 'job' | 'vehicle'
  >();
  const today = useToday();
  const date = read('date') ?? '';
  return {
    date: isCalendarDate(date) ? date : today,
    status: STATUS_GROUPS.find((group) => group === read('status')) ?? null,
    query: read('query') ?? '',
    onlyUnplaced: read('unplaced') !== null,
    list: read('list') === 'vehicles' ? ('vehicles' as const) : ('jobs' as const),
    jobId: read('job'),
    vehicleId: read('vehicle'),
    change,
  };
}

export type MapAddress = ReturnType<typeof useMapAddress>;
