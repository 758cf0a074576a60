import type { LatLng } from '@kerbside/domain/positions/distance';
import { type ColorTokens, useColorScheme } from '@kerbside/ui';
import Feature from 'ol/Feature.js';
import Point from 'ol/geom/Point.js';
import VectorLayer from 'ol/layer/Vector.js';
import VectorSource from 'ol/source/Vector.js';
import Style from 'ol/style/Style.js';
import { useMemo } from 'react';
import { drawDisc, drawShape, sprite } from '../markers/sprite';
import { toCoordinate } from '../view/camera';
import { useLayer, Z_INDEX } from '../view/map-context';

const PIN = 'M0 20C-5 13-14 5-14-5a14 14 0 0 1 28 0C14 5 5 13 0 20Z';

export function pinStyle({ accent, surface }: ColorTokens): Style {
  const image = sprite(
    44,
    (pen) => {
      drawShape(pen, PIN, accent, surface);
      pen.translate(0, -5);
      drawDisc(pen, 5, surface);
    },
    { anchor: [0.5, 42 / 44] },
  );
  return new Style({ image });
}

/** A pin on the place that a parcel is going to. */
export function DestinationLayer({ place: { lat, lng } }: { place: LatLng }) {
  const { colors } = useColorScheme();
  const layer = useMemo(
    () =>
      new VectorLayer({
        source: new VectorSource({ features: [new Feature(new Point(toCoordinate({ lat, lng })))] }),
        style: pinStyle(colors),
        zIndex: Z_INDEX.destination,
      }),
    [lat, lng, colors],
  );
  useLayer(layer);
  return null;
}
