import { defaults as defaultInteractions } from 'ol/interaction/defaults.js';
import OlMap from 'ol/Map.js';
import MapBrowserEvent from 'ol/MapBrowserEvent.js';
import { Camera } from './camera';
import { routePointerToLayers } from './layer-pointer';
import type { MapParts } from './map-context';

export function createMap(): MapParts {
  const camera = new Camera();
  const map = new OlMap({
    view: camera.view,
    controls: [],
    interactions: defaultInteractions({ altShiftDragRotate: false, pinchRotate: false }),
  });
  for (const gesture of ['pointerdrag', 'dblclick'] as const) map.on(gesture, () => camera.notePan());
  map.getViewport()?.addEventListener('wheel', () => camera.handToUser(), { passive: true });
  map.addEventListener('keydown', (event) => {
    const key = event instanceof MapBrowserEvent ? event.originalEvent.key : '';
    if (key.startsWith('Arrow')) camera.notePan();
    if (key === '+' || key === '-') camera.handToUser();
  });
  routePointerToLayers(map);
  return { map, camera };
}
