import { type Area, checkArea, GEOFENCE_LIMITS } from '@kerbside/domain/geofences/area';
import { readCoordinates } from '@kerbside/domain/roads/read-coordinates';
import type { TFunction } from 'i18next';
import { object, string } from 'yup';
import type { Geofence } from '../generated/endpoints';

/** The shape is held as the text of its fields, so that it can be typed as well as drawn. */
export interface GeofenceValues {
  isOpen: boolean;
  name: string;
  kind: Area['kind'];
  /** A latitude and a longitude on each line: a circle's middle, or a polygon's corners. */
  area: string;
  radius: string;
  all_vehicles: boolean;
  vehicle_ids: string[];
}

type AreaValues = Pick<GeofenceValues, 'kind' | 'area' | 'radius'>;

export function toAreaValues(area: Area): AreaValues {
  const places = area.kind === 'circle' ? [area.center] : area.corners;
  return {
    kind: area.kind,
    area: places.map(({ lat, lng }) => `${lat.toFixed(6)}, ${lng.toFixed(6)}`).join('\n'),
    radius: area.kind === 'circle' ? String(area.radius_meters) : '',
  };
}

export function toValues(geofence: Geofence | undefined, isOpen: boolean): GeofenceValues {
  if (!geofence)
    return { isOpen, name: '', kind: 'polygon', area: '', radius: '', all_vehicles: true, vehicle_ids: [] };
  const { name, area, all_vehicles, vehicle_ids } = geofence;
  return { isOpen, name, all_vehicles, vehicle_ids, ...toAreaValues(area) };
}

/** Null while the text is not yet a shape. */
export function readArea({ kind, area, radius }: AreaValues): Area | null {
  const places = area
    .trim()
    .split(/\s*\n\s*/)
    .map(readCoordinates);
  const [center, another] = places;
  if (!center || !places.every((place) => place !== null)) return null;
  if (kind === 'polygon') return { kind, corners: places };
  return another ? null : { kind, center, radius_meters: Number(radius) || 0 };
}

/** The server's own rules for the shape, with each problem on the field that can mend it. */
export function geofenceSchema(t: TFunction) {
  function problemOn(field: 'area' | 'radius', values: AreaValues): string | undefined {
    const area = readArea(values);
    if (!area)
      return field === 'area'
        ? t(values.area.trim() ? 'geofences.form.badPlaces' : 'geofences.form.noArea')
        : undefined;
    const problem = checkArea(area);
    return problem && field === (area.kind === 'circle' ? 'radius' : 'area')
      ? t(problem.key, { ...problem.params })
      : undefined;
  }
  const rule = (field: 'area' | 'radius') =>
    string().test((_, { parent, createError }) => {
      const message = problemOn(field, {
        kind: parent.kind,
        area: parent.area ?? '',
        radius: parent.radius ?? '',
      });
      return message ? createError({ message }) : true;
    });
  const limit = GEOFENCE_LIMITS.nameLength;
  return object({
    name: string()
      .trim()
      .required(t('geofences.form.noName'))
      .max(limit, t('geofences.form.longName', { limit })),
    area: rule('area'),
    radius: rule('radius'),
  });
}
