import type BaseLayer from 'ol/layer/Base.js';
import type OlMap from 'ol/Map.js';
import { createContext, useContext, useEffect } from 'react';
import type { Camera } from './camera';

export interface MapParts {
  map: OlMap;
  camera: Camera;
}

/** What is drawn over what, whichever layer arrives first. */
export const Z_INDEX = {
  basemap: 0,
  areas: 1,
  lines: 2,
  jobs: 3,
  destination: 4,
  vans: 5,
  highlights: 6,
} as const;

export const MapContext = createContext<MapParts | null>(null);

export function useMap(): MapParts {
  const parts = useContext(MapContext);
  if (!parts) throw new Error('A map layer needs a MapView above it');
  return parts;
}

/** Keeps a layer on the map for as long as the component is rendered. */
export function useLayer(layer: BaseLayer | undefined): void {
  const { map } = useMap();
  useEffect(() => {
    if (!layer) return;
    map.addLayer(layer);
    return () => void map.removeLayer(layer);
  }, [map, layer]);
}
