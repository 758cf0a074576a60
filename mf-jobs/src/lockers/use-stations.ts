import { usePermission } from '@kerbside/platform';
import { type LockerStation, useListLockerStationsQuery } from '../generated/endpoints';

/** None for a user who may not book, and none while they load. */
export function useStations(): LockerStation[] {
  const mayBook = [usePermission('jobs.assign'), usePermission('jobs.update')].every(Boolean);
  const { data: reply } = useListLockerStationsQuery(undefined, { skip: !mayBook });
  return reply?.data ?? [];
}
