import type { LatLng } from '@kerbside/domain/positions/distance';
import { useColorScheme } from '@kerbside/ui';
import Feature from 'ol/Feature.js';
import Point from 'ol/geom/Point.js';
import VectorLayer from 'ol/layer/Vector.js';
import VectorSource from 'ol/source/Vector.js';
import Style from 'ol/style/Style.js';
import { useEffect, useMemo, useState } from 'react';
import { label } from '../markers/label';
import { drawDisc, sprite } from '../markers/sprite';
import { toCoordinate } from '../view/camera';
import { useLayer, Z_INDEX } from '../view/map-context';

/** One labelled dot over everything else: the user's own place, or a moment of a van's day. */
export function SpotLayer({ place: { lat, lng }, text }: { place: LatLng; text: string }) {
  const { colors } = useColorScheme();
  const [feature] = useState(() => new Feature());
  const [layer] = useState(
    () => new VectorLayer({ source: new VectorSource({ features: [feature] }), zIndex: Z_INDEX.highlights }),
  );
  useLayer(layer);

  const image = useMemo(
    () =>
      sprite(32, (pen) => {
        drawDisc(pen, 15, `${colors.accent}40`);
        drawDisc(pen, 9, colors.surface);
        drawDisc(pen, 6.5, colors.accent);
      }),
    [colors],
  );
  useEffect(() => {
    feature.setGeometry(new Point(toCoordinate({ lat, lng })));
    feature.setStyle(new Style({ image, text: label(text, colors, { offsetY: -26 }) }));
  }, [feature, lat, lng, text, image, colors]);
  return null;
}
