import type { LatLng } from '@kerbside/domain/positions/distance';
import type { JobRow } from '../tables';

export const PLACE_COLUMNS = ['address_lat', 'address_lng', 'geocoded_lat', 'geocoded_lng'] as const;

function toPlace(lat: string | null, lng: string | null): LatLng | null {
  return lat !== null && lng !== null ? { lat: Number(lat), lng: Number(lng) } : null;
}

/** The caller's pin wins over the geocoder's. */
export function jobPlace(job: Pick<JobRow, (typeof PLACE_COLUMNS)[number]>): LatLng | null {
  return toPlace(job.address_lat, job.address_lng) ?? toPlace(job.geocoded_lat, job.geocoded_lng);
}
