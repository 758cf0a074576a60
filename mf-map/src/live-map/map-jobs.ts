import { type StatusGroup, statusGroup } from '@kerbside/domain/jobs/job-status';
import type { LatLng } from '@kerbside/domain/positions/distance';
import { isRealPlace } from '@kerbside/domain/positions/track';
import type { ListMapJobsApiResponse } from '../generated/endpoints';

export type MapJob = ListMapJobsApiResponse['data'][number];

export interface JobFilter {
  query: string;
  vehicleId: string | null;
  groupId: string | null;
  onlyUnplaced: boolean;
}

export function groupOf({ status, vehicle_id }: MapJob): StatusGroup {
  return statusGroup(status, vehicle_id !== null);
}

/** Null for a job or a vehicle that cannot be drawn. */
export function placeOf({ lat, lng }: { lat: number | null; lng: number | null }): LatLng | null {
  return lat !== null && lng !== null && isRealPlace({ lat, lng }) ? { lat, lng } : null;
}

/** Everything but the status, whose counts are taken from the result. */
export function filterJobs(
  jobs: readonly MapJob[],
  { query, vehicleId, groupId, onlyUnplaced }: JobFilter,
): MapJob[] {
  const sought = query.trim().toLowerCase();
  return jobs.filter(
    (job) =>
      (!vehicleId || job.vehicle_id === vehicleId) &&
      (!groupId || job.group_id === groupId) &&
      !(onlyUnplaced && placeOf(job)) &&
      [job.do_number, job.address, job.deliver_to_collect_from].some((text) =>
        text?.toLowerCase().includes(sought),
      ),
  );
}
