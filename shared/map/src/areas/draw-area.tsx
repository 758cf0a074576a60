import type { Area } from '@kerbside/domain/geofences/area';
import { useColorScheme, useHotkeys } from '@kerbside/ui';
import Draw, { createBox } from 'ol/interaction/Draw.js';
import { useEffect, useEffectEvent, useMemo } from 'react';
import { useMap } from '../view/map-context';
import { toArea } from './area-geometry';
import { editingStyles } from './area-styles';

const TOOLS = {
  polygon: { type: 'Polygon' },
  circle: { type: 'Circle' },
  box: { type: 'Circle', geometryFunction: createBox(), freehand: true },
} as const;

type AreaTool = keyof typeof TOOLS;

/**
 * A polygon is clicked corner by corner and closed on its first, a circle is clicked at its middle and its edge, and
 * a box is dragged. Backspace takes a corner back and Esc starts again.
 */
export function DrawArea({ tool, onDrawn }: { tool: AreaTool; onDrawn(area: Area): void }) {
  const { map } = useMap();
  const { colors } = useColorScheme();
  const draw = useMemo(
    () => new Draw({ ...TOOLS[tool], style: editingStyles(colors), stopClick: true }),
    [tool, colors],
  );
  const report = useEffectEvent(onDrawn);

  useEffect(() => {
    draw.on('drawend', ({ feature }) => report(toArea(feature.getGeometry())));
    map.addInteraction(draw);
    map.getViewport()?.classList.add('is-drawing');
    return () => {
      map.removeInteraction(draw);
      map.getViewport()?.classList.remove('is-drawing');
    };
  }, [map, draw]);

  useHotkeys({ Escape: () => draw.abortDrawing(), Backspace: () => draw.removeLastPoint() });
  return null;
}
