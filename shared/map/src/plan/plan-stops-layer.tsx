import { distanceMeters, type LatLng } from '@kerbside/domain/positions/distance';
import { useColorScheme } from '@kerbside/ui';
import Feature, { type FeatureLike } from 'ol/Feature.js';
import Point from 'ol/geom/Point.js';
import VectorLayer from 'ol/layer/Vector.js';
import VectorImageLayer from 'ol/layer/VectorImage.js';
import VectorSource from 'ol/source/Vector.js';
import { useEffect, useMemo, useState } from 'react';
import { toCoordinate } from '../view/camera';
import { useLayerPointer } from '../view/layer-pointer';
import { useLayer, Z_INDEX } from '../view/map-context';
import {
  createStopStyler,
  depotStyle,
  type PlanStop,
  type StopLook,
  stopHighlightStyle,
  stopLabelStyle,
} from './plan-stop-styles';

/** Metres a pixel, about zoom 15.5, below which there is room for every stop's number. */
const STREET_RESOLUTION = 3.4;
/** So few stops have room for their numbers at any zoom. */
const FEW_STOPS = 60;
const SAME_DOOR_METERS = 12;

interface PlanStopsLayerProps {
  /** Keep the identity of each array between renders. */
  stops: readonly PlanStop[];
  depots: readonly LatLng[];
  /** When there are any, stops of other routes are dimmed. */
  focusedIds: readonly string[];
  selectedIds: readonly string[];
  hoveredId: string | null;
  /** Writes each stop's label beside it, where there is room. */
  showsLabels: boolean;
  onSelect(id: string): void;
  onHover(id: string | null): void;
}

const pointAt = (place: LatLng, properties = {}) =>
  new Feature({ geometry: new Point(toCoordinate(place)), ...properties });
const stopOf = (feature: FeatureLike): PlanStop => feature.get('stop');

function createLayers() {
  const [source, highlights] = [new VectorSource(), new VectorSource()];
  return {
    source,
    highlights,
    layer: new VectorImageLayer({ source, zIndex: Z_INDEX.jobs }),
    labelLayer: new VectorImageLayer({ source, zIndex: Z_INDEX.jobs, declutter: true }),
    highlightLayer: new VectorLayer({ source: highlights, zIndex: Z_INDEX.highlights }),
  };
}

/** A plan's stops and depots. The chosen stops and the one pointed at are drawn apart, so that hovering is cheap. */
export function PlanStopsLayer(props: PlanStopsLayerProps) {
  const { stops, depots, focusedIds, selectedIds, hoveredId, showsLabels, onSelect, onHover } = props;
  const { colors } = useColorScheme();
  const [{ source, highlights, layer, labelLayer, highlightLayer }] = useState(createLayers);
  const depotLayer = useMemo(
    () =>
      new VectorLayer({
        source: new VectorSource({ features: depots.map((depot) => pointAt(depot)) }),
        style: depotStyle(colors),
        zIndex: Z_INDEX.destination,
      }),
    [depots, colors],
  );
  useLayer(layer);
  useLayer(showsLabels ? labelLayer : undefined);
  useLayer(depotLayer);
  useLayer(highlightLayer);

  useEffect(() => {
    source.addFeatures(stops.map((stop) => pointAt(stop, { stop })));
    return () => source.clear(true);
  }, [source, stops]);

  const styleOf = useMemo(() => createStopStyler(colors), [colors]);
  const isFew = stops.length <= FEW_STOPS;
  useEffect(() => {
    function lookOf({ routeId, tone }: PlanStop, resolution: number): StopLook {
      if (routeId === null) return tone ? 'signed' : 'bead';
      if (focusedIds.length > 0) return focusedIds.includes(routeId) ? 'signed' : 'dimmed';
      return isFew || tone === 'late' || resolution < STREET_RESOLUTION ? 'signed' : 'bead';
    }
    layer.setStyle((feature, resolution) => styleOf(stopOf(feature), lookOf(stopOf(feature), resolution)));
    labelLayer.setStyle((feature, resolution) =>
      lookOf(stopOf(feature), resolution) === 'dimmed' ? undefined : stopLabelStyle(stopOf(feature), colors),
    );
  }, [layer, labelLayer, styleOf, focusedIds, isFew, colors]);

  useEffect(() => {
    for (const stop of stops.filter(({ id }) => id === hoveredId || selectedIds.includes(id))) {
      const feature = pointAt(stop);
      feature.setStyle(stopHighlightStyle(stop, selectedIds.includes(stop.id), colors));
      highlights.addFeature(feature);
    }
    return () => highlights.clear(true);
  }, [highlights, stops, selectedIds, hoveredId, colors]);

  useLayerPointer(layer, {
    onClick(feature) {
      // Clicking a stack of stops at one door again goes on to the next of them.
      const top = stopOf(feature);
      const stack = stops.filter((stop) => distanceMeters(stop, top) <= SAME_DOOR_METERS);
      const chosen = stack.findIndex(({ id }) => id === selectedIds.at(-1));
      onSelect((chosen < 0 ? top : (stack[(chosen + 1) % stack.length] ?? top)).id);
    },
    onHover: (feature) => onHover(feature && stopOf(feature).id),
  });
  return null;
}
