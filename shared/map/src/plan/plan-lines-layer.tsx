import type { LatLng } from '@kerbside/domain/positions/distance';
import { type ColorTokens, useColorScheme } from '@kerbside/ui';
import Feature, { type FeatureLike } from 'ol/Feature.js';
import LineString from 'ol/geom/LineString.js';
import VectorImageLayer from 'ol/layer/VectorImage.js';
import VectorSource from 'ol/source/Vector.js';
import Stroke from 'ol/style/Stroke.js';
import Style from 'ol/style/Style.js';
import { useEffect, useState } from 'react';
import { toCoordinate } from '../view/camera';
import { useLayerPointer } from '../view/layer-pointer';
import { useLayer, Z_INDEX } from '../view/map-context';

export interface PlanLine {
  routeId: string;
  color: string;
  /** Keep its identity while the route is unchanged. */
  path: readonly LatLng[];
  /** Straight from stop to stop, and not by road. */
  isStraight: boolean;
}

interface PlanLinesLayerProps {
  lines: readonly PlanLine[];
  /** When there are any, the other routes are dimmed. Keep the array's identity between renders. */
  focusedIds: readonly string[];
  onSelect?(routeId: string): void;
}

const DIMMED_ALPHA = '38';
const geometries = new WeakMap<PlanLine['path'], LineString>();

function geometryOf(path: PlanLine['path']): LineString {
  const geometry = geometries.get(path) ?? new LineString(path.map(toCoordinate));
  geometries.set(path, geometry);
  return geometry;
}

function lineStyle(
  { routeId, color, isStraight }: PlanLine,
  focusedIds: readonly string[],
  colors: ColorTokens,
) {
  const isFocused = focusedIds.includes(routeId);
  if (focusedIds.length > 0 && !isFocused) {
    return [new Style({ stroke: new Stroke({ color: color + DIMMED_ALPHA, width: 2 }) })];
  }
  const width = (isStraight ? 2 : 3) + (isFocused ? 1 : 0);
  const lineDash = isStraight ? [6, 5] : undefined;
  return [
    new Style({ stroke: new Stroke({ color: colors.surface, width: width + 2, lineDash }), zIndex: 1 }),
    new Style({ stroke: new Stroke({ color, width, lineDash }), zIndex: 2 }),
  ];
}

const routeIdOf = (feature: FeatureLike): string => feature.get('routeId');

/** The lines of a plan's routes. They are drawn to a picture, so that panning only has to move it. */
export function PlanLinesLayer({ lines, focusedIds, onSelect }: PlanLinesLayerProps) {
  const { colors } = useColorScheme();
  const [source] = useState(() => new VectorSource());
  const [layer] = useState(() => new VectorImageLayer({ source, zIndex: Z_INDEX.lines }));
  useLayer(layer);

  useEffect(() => {
    const features = lines.map((line) => {
      const feature = new Feature({ geometry: geometryOf(line.path), routeId: line.routeId });
      feature.setStyle(lineStyle(line, focusedIds, colors));
      return feature;
    });
    source.addFeatures(features);
    return () => {
      source.clear(true);
      // A geometry that is used again would keep its old features alive.
      for (const feature of features) feature.setGeometry(undefined);
    };
  }, [source, lines, focusedIds, colors]);

  useLayerPointer(layer, { onClick: (line) => onSelect?.(routeIdOf(line)), onHover() {} }, !!onSelect);
  return null;
}
