import { BAD_COORDINATE_KEY, checkDepot } from '@kerbside/domain/depots/depot-fields';
import { problemKey } from '@kerbside/domain/fields/field-problem';
import type { TFunction } from 'i18next';
import type { Depot } from '../generated/endpoints';

export type DepotValues = ReturnType<typeof toValues>;

export function toValues(depot: Depot | undefined) {
  return {
    name: depot?.name ?? '',
    address: depot?.address ?? '',
    address_lat: String(depot?.address_lat ?? ''),
    address_lng: String(depot?.address_lng ?? ''),
  };
}

export function validateDepot(values: DepotValues, t: TFunction) {
  const { problems, badCoordinates } = checkDepot(values, { isNew: true });
  return Object.fromEntries([
    ...problems.map((found) => [
      found.field,
      t(problemKey(found), { label: t(found.labelKey), ...found.params }),
    ]),
    ...badCoordinates.map((name) => [name, t(BAD_COORDINATE_KEY)]),
  ]);
}
