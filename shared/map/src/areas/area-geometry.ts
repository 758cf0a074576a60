import type { Area } from '@kerbside/domain/geofences/area';
import type { LatLng } from '@kerbside/domain/positions/distance';
import Circle from 'ol/geom/Circle.js';
import type Geometry from 'ol/geom/Geometry.js';
import Polygon from 'ol/geom/Polygon.js';
import { toCoordinate, toPlace } from '../view/camera';

/** The map's units are true metres only on the equator. */
const metersPerUnit = ({ lat }: LatLng) => Math.cos((lat * Math.PI) / 180);

export function toGeometry(area: Area): Circle | Polygon {
  if (area.kind === 'circle')
    return new Circle(toCoordinate(area.center), area.radius_meters / metersPerUnit(area.center));
  return new Polygon([[...area.corners, ...area.corners.slice(0, 1)].map(toCoordinate)]);
}

export function toArea(geometry: Geometry | undefined): Area {
  if (geometry instanceof Circle) {
    const center = toPlace(geometry.getCenter());
    return {
      kind: 'circle',
      center,
      radius_meters: Math.round(geometry.getRadius() * metersPerUnit(center)),
    };
  }
  const [ring = []] = geometry instanceof Polygon ? geometry.getCoordinates() : [];
  return { kind: 'polygon', corners: ring.slice(0, -1).map(toPlace) };
}

/** Two opposite corners of the box round an area, for a map to fit. */
export function boundsOf(area: Area): LatLng[] {
  const extent = toGeometry(area).getExtent();
  return [toPlace(extent.slice(0, 2)), toPlace(extent.slice(2))];
}
