import type { LatLng } from '@kerbside/domain/positions/distance';
import type { LegKind } from '@kerbside/domain/positions/route-log';
import { type ColorTokens, useColorScheme } from '@kerbside/ui';
import type { Coordinate } from 'ol/coordinate.js';
import Feature from 'ol/Feature.js';
import LineString from 'ol/geom/LineString.js';
import Point from 'ol/geom/Point.js';
import VectorLayer from 'ol/layer/Vector.js';
import VectorSource from 'ol/source/Vector.js';
import Stroke from 'ol/style/Stroke.js';
import Style from 'ol/style/Style.js';
import { useMemo } from 'react';
import { drawDisc, sprite } from '../markers/sprite';
import { toCoordinate } from '../view/camera';
import { useLayer, Z_INDEX } from '../view/map-context';

type TrailPoint = LatLng & { leg: LegKind };

/** Width and dashes tell the kinds apart as well as colour does. */
function strokeOf(kind: LegKind, colors: ColorTokens): Stroke {
  if (kind === 'speeding') return new Stroke({ color: colors.status.failed.text, width: 6 });
  if (kind === 'gps_lost') return new Stroke({ color: colors.status.late.text, width: 3, lineDash: [6, 8] });
  return new Stroke({ color: colors.textSecondary, width: 3 });
}

function lineFeatures(points: readonly TrailPoint[], colors: ColorTokens): Feature[] {
  const runs: { kind: LegKind; line: Coordinate[] }[] = [];
  points.forEach((point, index) => {
    const [from, run] = [points[index - 1], runs.at(-1)];
    if (run?.kind === point.leg) run.line.push(toCoordinate(point));
    else if (from) runs.push({ kind: point.leg, line: [from, point].map(toCoordinate) });
  });
  return runs.map(({ kind, line }) => {
    const feature = new Feature(new LineString(line));
    feature.setStyle(new Style({ stroke: strokeOf(kind, colors), zIndex: Number(kind === 'speeding') }));
    return feature;
  });
}

function stopStyle(colors: ColorTokens): Style {
  const image = sprite(28, (pen) => {
    drawDisc(pen, 13, colors.textSecondary);
    drawDisc(pen, 11, colors.surface);
    pen.fillStyle = colors.textSecondary;
    pen.fillRect(-3.5, -3.5, 7, 7);
  });
  return new Style({ image, zIndex: 2 });
}

/** Where a van has been: its line, with speeding and lost GPS picked out, and a ring at each stop. */
export function TrailLayer({ points, stops }: { points: readonly TrailPoint[]; stops: readonly LatLng[] }) {
  const { colors } = useColorScheme();
  const layer = useMemo(() => {
    const features = [
      ...lineFeatures(points, colors),
      ...stops.map((stop) => new Feature(new Point(toCoordinate(stop)))),
    ];
    return new VectorLayer({
      source: new VectorSource({ features }),
      style: stopStyle(colors),
      zIndex: Z_INDEX.lines,
    });
  }, [points, stops, colors]);
  useLayer(layer);
  return null;
}
