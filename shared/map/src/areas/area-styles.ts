import type { ColorTokens } from '@kerbside/ui';
import MultiPoint from 'ol/geom/MultiPoint.js';
import Point from 'ol/geom/Point.js';
import Polygon from 'ol/geom/Polygon.js';
import Fill from 'ol/style/Fill.js';
import Stroke from 'ol/style/Stroke.js';
import Style from 'ol/style/Style.js';
import { label, shorten } from '../markers/label';
import { drawDisc, sprite } from '../markers/sprite';

const FAINT_ALPHA = '1f';

export function areaStyle(colors: ColorTokens, isActive: boolean): Style {
  const ink = isActive ? colors.accent : colors.textSecondary;
  return new Style({
    fill: new Fill({ color: ink + FAINT_ALPHA }),
    stroke: new Stroke({ color: ink, width: isActive ? 2 : 1.25, lineDash: isActive ? undefined : [5, 4] }),
  });
}

/** Over the area's top edge, where it hides least. */
export function areaNameStyle(
  name: string,
  [west = 0, , east = 0, north = 0]: number[],
  colors: ColorTokens,
): Style {
  return new Style({
    geometry: new Point([(west + east) / 2, north]),
    text: label(shorten(name), colors, { offsetY: -10 }),
  });
}

export function handleStyle({ accent, surface }: ColorTokens): Style {
  const image = sprite(14, (pen) => {
    drawDisc(pen, 6, accent);
    drawDisc(pen, 4, surface);
  });
  return new Style({ image });
}

/** An area that is being drawn or changed, with a handle on each corner. */
export function editingStyles(colors: ColorTokens): Style[] {
  const corners = handleStyle(colors);
  corners.setGeometry((feature) => {
    const geometry = feature.getGeometry();
    return geometry instanceof Polygon ? new MultiPoint(geometry.getCoordinates()[0] ?? []) : geometry;
  });
  return [areaStyle(colors, true), corners];
}
