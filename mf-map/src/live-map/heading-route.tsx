import { RouteLayer, TrailLayer } from '@kerbside/map';
import { useMemo } from 'react';
import type { Vehicle } from '../fleet/use-fleet';
import { useLiveVehicles } from '../fleet/use-live-vehicles';
import type { MapJob } from './map-jobs';
import { useHeadingTrip } from './use-heading-trip';

const NO_STOPS: never[] = [];

/** The chosen van's way to its next stop. From a position that is old, it is drawn as lost GPS is. */
export function HeadingRoute({ vehicle, jobs }: { vehicle: Vehicle; jobs: readonly MapJob[] | undefined }) {
  const [live] = useLiveVehicles([vehicle]);
  const legs = useHeadingTrip(live, jobs)?.legs;
  const lost = useMemo(
    () => legs?.flatMap(({ line }) => line.map((place) => ({ ...place, leg: 'gps_lost' as const }))),
    [legs],
  );
  if (!legs || !lost) return null;
  return live?.status === 'connected' ? (
    <RouteLayer legs={legs} />
  ) : (
    <TrailLayer points={lost} stops={NO_STOPS} />
  );
}
