import type { FeatureLike } from 'ol/Feature.js';
import type Layer from 'ol/layer/Layer.js';
import type OlMap from 'ol/Map.js';
import type { Pixel } from 'ol/pixel.js';
import { useEffect, useEffectEvent } from 'react';

interface PointerHandlers {
  onClick(feature: FeatureLike): void;
  /** Null when the pointer leaves the feature. */
  onHover(feature: FeatureLike | null): void;
}

const HIT_TOLERANCE_PIXELS = 3;
const handlersByLayer = new WeakMap<Layer, PointerHandlers>();

/** Makes a layer's features clickable. Where layers overlap, only the topmost hears of it. */
export function useLayerPointer(layer: Layer, handlers: PointerHandlers, isEnabled = true): void {
  const onClick = useEffectEvent(handlers.onClick);
  const onHover = useEffectEvent(handlers.onHover);
  useEffect(() => {
    if (!isEnabled) return;
    handlersByLayer.set(layer, { onClick, onHover });
    return () => void handlersByLayer.delete(layer);
  }, [layer, isEnabled]);
}

function hitAt(map: OlMap, pixel: Pixel) {
  return map.forEachFeatureAtPixel(
    pixel,
    (feature, layer) => ({ feature, handlers: handlersByLayer.get(layer) }),
    { layerFilter: (layer) => handlersByLayer.has(layer), hitTolerance: HIT_TOLERANCE_PIXELS },
  );
}

export function routePointerToLayers(map: OlMap): void {
  let hovered: ReturnType<typeof hitAt>;

  function hover(hit: typeof hovered) {
    if (hit?.feature === hovered?.feature) return;
    hovered?.handlers?.onHover(null);
    hit?.handlers?.onHover(hit.feature);
    hovered = hit;
    map.getViewport()?.style.setProperty('cursor', hit ? 'pointer' : null);
  }

  map.on('pointermove', ({ dragging, pixel }) => hover(dragging ? undefined : hitAt(map, pixel)));
  map.getViewport()?.addEventListener('pointerleave', () => hover(undefined));
  map.on('click', ({ pixel }) => {
    const hit = hitAt(map, pixel);
    hit?.handlers?.onClick(hit.feature);
  });
}
