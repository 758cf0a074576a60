import { POD_RADIUS_METERS } from '@kerbside/domain/driver/pod-settings';
import { distanceMeters, type LatLng } from '@kerbside/domain/positions/distance';
import type { JobRow } from '../jobs/tables';
import { jobPlace } from '../jobs/views/job-place';

export interface Nearness {
  meters: number;
  /** The job's, when the place is close enough to count as being there. */
  address: string | null;
}

/** Null unless both the place and the job's own are known. */
export function nearnessTo(job: JobRow, place: LatLng | null | undefined): Nearness | null {
  const door = jobPlace(job);
  if (!door || !place) return null;
  const meters = Math.round(distanceMeters(door, place));
  return { meters, address: meters <= POD_RADIUS_METERS ? job.address : null };
}
