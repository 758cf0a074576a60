import type { LatLng } from '@kerbside/domain/positions/distance';
import { useColorScheme } from '@kerbside/ui';
import type { Coordinate } from 'ol/coordinate.js';
import Feature from 'ol/Feature.js';
import Point from 'ol/geom/Point.js';
import Translate from 'ol/interaction/Translate.js';
import VectorLayer from 'ol/layer/Vector.js';
import { unByKey } from 'ol/Observable.js';
import { toLonLat } from 'ol/proj.js';
import VectorSource from 'ol/source/Vector.js';
import { useEffect, useEffectEvent, useState } from 'react';
import { pinStyle } from '../destination/destination-layer';
import { toCoordinate } from '../view/camera';
import { useLayer, useMap, Z_INDEX } from '../view/map-context';

const GRIP_PIXELS = 8;

interface PinLayerProps {
  /** Null until someone clicks the map. */
  place: LatLng | null;
  /** The map goes to each new one of these, so keep its identity. */
  lookAt: (LatLng & { zoom: number }) | null;
  onMove(place: LatLng): void;
}

function createPin() {
  const pin = new Feature<Point>();
  return {
    pin,
    layer: new VectorLayer({ source: new VectorSource({ features: [pin] }), zIndex: Z_INDEX.highlights }),
  };
}

/** A pin that is moved by dragging it or by clicking the map. */
export function PinLayer({ place, lookAt, onMove }: PinLayerProps) {
  const { map, camera } = useMap();
  const { colors } = useColorScheme();
  const [{ pin, layer }] = useState(createPin);
  useLayer(layer);

  useEffect(() => layer.setStyle(pinStyle(colors)), [layer, colors]);
  useEffect(() => pin.setGeometry(place ? new Point(toCoordinate(place)) : undefined), [pin, place]);

  useEffect(() => {
    if (!lookAt) return;
    camera.handToUser();
    camera.view.setCenter(toCoordinate(lookAt));
    camera.view.setZoom(lookAt.zoom);
  }, [camera, lookAt]);

  const report = useEffectEvent((coordinate: Coordinate) => {
    const [lng = 0, lat = 0] = toLonLat(coordinate).map((degrees) => Number(degrees.toFixed(6)));
    onMove({ lat, lng });
  });
  useEffect(() => {
    const drag = new Translate({ layers: [layer], hitTolerance: GRIP_PIXELS });
    map.addInteraction(drag);
    const listeners = [
      drag.on('translateend', ({ coordinate }) => report(pin.getGeometry()?.getCoordinates() ?? coordinate)),
      // A single click only, since a double one zooms.
      map.on('singleclick', ({ coordinate, pixel }) => {
        if (!map.hasFeatureAtPixel(pixel, { layerFilter: (hit) => hit === layer })) report(coordinate);
      }),
    ];
    return () => {
      unByKey(listeners);
      map.removeInteraction(drag);
    };
  }, [map, layer, pin]);

  return null;
}
