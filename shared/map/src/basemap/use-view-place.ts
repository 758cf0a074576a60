import { toLonLat } from 'ol/proj.js';
import { useCallback, useSyncExternalStore } from 'react';
import { useMap } from '../view/map-context';
import { OUTLINES_UP_TO_ZOOM } from './outline-zoom';
import type { Archive } from './tile-set';

/** Where the map has come to rest: too far out for streets, or with its centre in or outside the regions. */
export function useViewPlace(archives: Archive[]): 'afar' | 'inside' | 'outside' {
  const { map } = useMap();
  const subscribe = useCallback(
    (onMoved: () => void) => {
      map.on('moveend', onMoved);
      return () => map.un('moveend', onMoved);
    },
    [map],
  );
  return useSyncExternalStore(subscribe, () => {
    const view = map.getView();
    if ((view.getZoom() ?? 0) <= OUTLINES_UP_TO_ZOOM) return 'afar';
    const [lng = 0, lat = 0] = toLonLat(view.getCenter() ?? [0, 0]);
    const isInside = archives.some(
      ({ bounds }) => lng >= bounds.west && lng <= bounds.east && lat >= bounds.south && lat <= bounds.north,
    );
    return isInside ? 'inside' : 'outside';
  });
}
