import { usePermission } from '@kerbside/platform';
import { useListGeofencesQuery } from '../generated/endpoints';

/** Undefined while they load, and for someone from whom vehicles are hidden. */
export function useGeofences() {
  return useListGeofencesQuery(undefined, { skip: !usePermission('vehicles.view') }).data?.data;
}
