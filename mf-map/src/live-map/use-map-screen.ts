import type { LatLng } from '@kerbside/domain/positions/distance';
import type { MapHandle } from '@kerbside/map';
import { useMediaQuery } from '@kerbside/ui';
import { useRef, useState } from 'react';
import { useRouteLog } from '../route-log/use-route-log';
import { useMapSelection } from '../select/use-map-selection';
import { SUMMARY_PIXELS } from './summary-card';
import { useMapAddress } from './use-map-address';
import { useMapDay } from './use-map-day';

/** A place that the user asked to see, such as where an alert was raised. */
interface Spot {
  id: string;
  place: LatLng;
  text: string;
}

/** All that the map, the list and the cards share. */
export function useMapScreen() {
  const address = useMapAddress();
  const day = useMapDay(address);
  const selection = useMapSelection(address, day);
  const routeLog = useRouteLog(address);
  const map = useRef<MapHandle>(null);
  const [hoveredId, onHover] = useState<string | null>(null);
  const [followedId, follow] = useState<string | null>(null);
  const [spot, setSpot] = useState<Spot & { viewKey: string }>();
  const coveredLeft = useMediaQuery((theme) => theme.breakpoints.up('lg')) ? SUMMARY_PIXELS : 0;
  const viewKey = `${address.date} ${address.list} ${address.vehicleId}`;

  function reveal(place: LatLng | null) {
    follow(null);
    if (place) map.current?.reveal(place, { coveredLeft });
  }

  return {
    address,
    day,
    selection,
    routeLog,
    map,
    hoveredId,
    onHover,
    followedId: followedId === address.vehicleId ? followedId : null,
    follow,
    reveal,
    spot: spot?.viewKey === viewKey ? spot : undefined,
    showSpot(next: Spot) {
      setSpot({ ...next, viewKey });
      reveal(next.place);
    },
  };
}

export type MapScreen = ReturnType<typeof useMapScreen>;
