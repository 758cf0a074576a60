import { isCalendarDate } from '@kerbside/domain/dates/calendar-date';
import { STATUS_GROUPS } from '@kerbside/domain/jobs/job-status';
import { usePermission, useToday, useUrlState } from '@kerbside/platform';

export const MAP_TYPES = ['all', 'vehicles', 'single'] as const;
type MapType = (typeof MAP_TYPES)[number];
type ListName = 'jobs' | 'vehicles' | 'alerts' | 'log';

const LISTS: Record<MapType, [ListName, ...ListName[]]> = {
  all: ['jobs', 'vehicles', 'alerts'],
  vehicles: ['vehicles', 'alerts'],
  single: ['log', 'jobs', 'alerts'],
};

type Name = 'date' | 'type' | 'mode' | 'status' | 'query' | 'group' | 'unplaced' | 'list' | 'job' | 'vehicle';

/** What the map's address says. Whatever cannot be read is left at its default. */
export function useMapAddress() {
  const { read, change } = useUrlState<Name>();
  const today = useToday();
  const seesVehicles = usePermission('vehicles.view');
  const date = read('date') ?? '';
  const type = MAP_TYPES.find((one) => seesVehicles && one === read('type')) ?? 'all';
  const maySelect = usePermission('jobs.assign') && type !== 'vehicles';
  const isSelecting = maySelect && read('mode') === 'select';
  const lists: [ListName, ...ListName[]] = seesVehicles && !isSelecting ? LISTS[type] : ['jobs'];
  return {
    date: isCalendarDate(date) ? date : today,
    type,
    maySelect,
    isSelecting,
    status: STATUS_GROUPS.find((group) => group === read('status')) ?? null,
    query: read('query') ?? '',
    groupId: read('group'),
    onlyUnplaced: read('unplaced') !== null,
    lists,
    list: lists.find((one) => one === read('list')) ?? lists[0],
    jobId: read('job'),
    vehicleId: read('vehicle'),
    change,
  };
}

export type MapAddress = ReturnType<typeof useMapAddress>;
