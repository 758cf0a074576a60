import type { FeatureLike } from 'ol/Feature.js';
import PointerInteraction from 'ol/interaction/Pointer.js';
import type OlMap from 'ol/Map.js';
import type { Pixel } from 'ol/pixel.js';
import { type Ref, useEffect, useEffectEvent, useImperativeHandle } from 'react';
import { useMap, Z_INDEX } from '../view/map-context';
import type { PlanStop } from './plan-stop-styles';

const REACH_PIXELS = 6;

export interface PlanGripHandle {
  /** The route whose stop or line lies under a point of the window. */
  routeAt(point: { clientX: number; clientY: number }): string | undefined;
}

interface PlanGripProps {
  /** Called when a mouse presses a stop. True takes the stop, and keeps the map from panning. */
  onPress(stopId: string, event: PointerEvent): boolean;
  ref: Ref<PlanGripHandle>;
}

const stopOf = (feature: FeatureLike): PlanStop | undefined => feature.get('stop');
const featuresAt = (map: OlMap, pixel: Pixel) =>
  map.getFeaturesAtPixel(pixel, {
    hitTolerance: REACH_PIXELS,
    // The basemap's tiles are costly to search, and hold nothing of the plan.
    layerFilter: (layer) => (layer.getZIndex() ?? 0) >= Z_INDEX.lines,
  });

/** Lets the page drag a plan's stops off the map, and drop stops on its routes. */
export function PlanGrip({ onPress, ref }: PlanGripProps) {
  const { map } = useMap();
  const press = useEffectEvent(onPress);

  useEffect(() => {
    const grip = new PointerInteraction({
      handleDownEvent: ({ pixel, originalEvent }) =>
        originalEvent instanceof PointerEvent &&
        originalEvent.pointerType === 'mouse' &&
        featuresAt(map, pixel).some((feature) => {
          const stop = stopOf(feature);
          return stop !== undefined && press(stop.id, originalEvent);
        }),
    });
    map.addInteraction(grip);
    return () => void map.removeInteraction(grip);
  }, [map]);

  useImperativeHandle(ref, () => ({
    routeAt: (point) =>
      featuresAt(map, map.getEventPixel(point))
        .map((feature): string | null | undefined => stopOf(feature)?.routeId ?? feature.get('routeId'))
        .find((routeId) => typeof routeId === 'string'),
  }));
  return null;
}
