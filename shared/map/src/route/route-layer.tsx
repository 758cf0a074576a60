import type { LatLng } from '@kerbside/domain/positions/distance';
import type { RoadSource } from '@kerbside/domain/roads/road-source';
import { type ColorTokens, useColorScheme } from '@kerbside/ui';
import Feature from 'ol/Feature.js';
import LineString from 'ol/geom/LineString.js';
import VectorLayer from 'ol/layer/Vector.js';
import VectorSource from 'ol/source/Vector.js';
import Stroke from 'ol/style/Stroke.js';
import Style from 'ol/style/Style.js';
import { useMemo } from 'react';
import { toCoordinate } from '../view/camera';
import { useLayer, Z_INDEX } from '../view/map-context';

interface RouteLeg {
  line: readonly LatLng[];
  source: RoadSource;
}

function legFeature({ line, source }: RouteLeg, { accent, surface }: ColorTokens): Feature {
  const feature = new Feature(new LineString(line.map(toCoordinate)));
  const lineDash = source === 'estimate' ? [1, 8] : undefined;
  feature.setStyle([
    new Style({ stroke: new Stroke({ color: surface, width: 7, lineDash }) }),
    new Style({ stroke: new Stroke({ color: accent, width: 4, lineDash }), zIndex: 1 }),
  ]);
  return feature;
}

/** A trip's line, under the markers. A leg that is only an estimate is dotted. */
export function RouteLayer({ legs }: { legs: readonly RouteLeg[] }) {
  const { colors } = useColorScheme();
  const layer = useMemo(
    () =>
      new VectorLayer({
        source: new VectorSource({ features: legs.map((leg) => legFeature(leg, colors)) }),
        zIndex: Z_INDEX.lines,
      }),
    [legs, colors],
  );
  useLayer(layer);
  return null;
}
