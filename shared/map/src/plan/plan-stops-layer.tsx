import { distanceMeters, type LatLng } from '@kerbside/domain/positions/distance';
import { useColorScheme } from '@kerbside/ui';
import Feature, { type FeatureLike } from 'ol/Feature.js';
import Point from 'ol/geom/Point.js';
import VectorLayer from 'ol/layer/Vector.js';
import VectorImageLayer from 'ol/layer/VectorImage.js';
import VectorSource from 'ol/source/Vector.js';
import type Style from 'ol/style/Style.js';
import { useEffect, useMemo, useState } from 'react';
import { toCoordinate } from '../view/camera';
import { useLayerPointer } from '../view/layer-pointer';
import { useLayer, Z_INDEX } from '../view/map-context';
import {
  createStopStyler,
  depotStyle,
  type PlanStop,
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
    // A number that would cover another is left out, and its bead stands for it until the map is closer.
    signLayer: new VectorImageLayer({ source, zIndex: Z_INDEX.jobs + 0.1, declutter: 'signs' }),
    labelLayer: new VectorImageLayer({ source, zIndex: Z_INDEX.jobs + 0.2, declutter: 'labels' }),
    highlightLayer: new VectorLayer({ source: highlights, zIndex: Z_INDEX.highlights }),
  };
}

/** A plan's stops and depots. The chosen stops and the one pointed at are drawn apart, so that hovering is cheap. */
export function PlanStopsLayer(props: PlanStopsLayerProps) {
  const { stops, depots, focusedIds, selectedIds, hoveredId, showsLabels, onSelect, onHover } = props;
  const { colors } = useColorScheme();
  const [{ source, highlights, layer, signLayer, labelLayer, highlightLayer }] = useState(createLayers);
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
  useLayer(signLayer);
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
    const isDimmed = ({ routeId }: PlanStop) =>
      routeId !== null && focusedIds.length > 0 && !focusedIds.includes(routeId);
    // What needs attention is never left out.
    const isUrgent = (stop: PlanStop) =>
      !isDimmed(stop) && (stop.tone === 'late' || stop.tone === 'assigned');
    const paint = (target: typeof layer, style: (stop: PlanStop, resolution: number) => Style | false) =>
      target.setStyle((feature, resolution) => style(stopOf(feature), resolution) || undefined);

    paint(layer, (stop) => styleOf(stop, isDimmed(stop) ? 'dimmed' : isUrgent(stop) ? 'signed' : 'bead'));
    paint(signLayer, (stop, resolution) => {
      const hasRoom = isFew || focusedIds.length > 0 || resolution < STREET_RESOLUTION;
      return (
        hasRoom && stop.routeId !== null && stop.sign !== '' && !isDimmed(stop) && styleOf(stop, 'signed')
      );
    });
    paint(labelLayer, (stop) => !isDimmed(stop) && stopLabelStyle(stop, colors));
  }, [layer, signLayer, labelLayer, styleOf, focusedIds, isFew, colors]);

  useEffect(() => {
    for (const stop of stops.filter(({ id }) => id === hoveredId || selectedIds.includes(id))) {
      const feature = pointAt(stop);
      feature.setStyle(stopHighlightStyle(stop, selectedIds.includes(stop.id), colors));
      highlights.addFeature(feature);
    }
    return () => highlights.clear(true);
  }, [highlights, stops, selectedIds, hoveredId, colors]);

  const pointer = {
    onClick(feature: FeatureLike) {
      // Clicking a stack of stops at one door again goes on to the next of them.
      const top = stopOf(feature);
      const stack = stops.filter((stop) => distanceMeters(stop, top) <= SAME_DOOR_METERS);
      const chosen = stack.findIndex(({ id }) => id === selectedIds.at(-1));
      onSelect((chosen < 0 ? top : (stack[(chosen + 1) % stack.length] ?? top)).id);
    },
    onHover: (feature: FeatureLike | null) => onHover(feature && stopOf(feature).id),
  };
  useLayerPointer(layer, pointer);
  useLayerPointer(signLayer, pointer);
  return null;
}
