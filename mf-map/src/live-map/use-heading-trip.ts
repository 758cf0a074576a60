import { skipToken } from '@kerbside/api';
import { useState } from 'react';
import type { LiveVehicle } from '../fleet/use-live-vehicles';
import { usePlanTripQuery } from '../generated/endpoints';
import { type MapJob, placeOf } from './map-jobs';

/** About 100 m, so that the way is asked for again only when the van has moved on. */
const roughly = (degrees: number) => Number(degrees.toFixed(3));

/** The way from a van's last position to the job that it is heading to. */
export function useHeadingTrip(vehicle: LiveVehicle | undefined, jobs: readonly MapJob[] | undefined) {
  const job = vehicle?.heading_to_id ? jobs?.find(({ id }) => id === vehicle.heading_to_id) : undefined;
  const [from, to] = [vehicle && placeOf(vehicle), job && placeOf(job)];
  const points = from && to && [{ lat: roughly(from.lat), lng: roughly(from.lng) }, to];
  const { currentData, isError } = usePlanTripQuery(points ? { body: { data: { points } } } : skipToken);

  // While the next is fetched the last one stands, but only for the same job.
  const [last, setLast] = useState<{ jobId: string; reply: typeof currentData }>();
  if (job && currentData && currentData !== last?.reply) setLast({ jobId: job.id, reply: currentData });
  return points && !isError && last?.jobId === job?.id ? last?.reply?.data : undefined;
}
