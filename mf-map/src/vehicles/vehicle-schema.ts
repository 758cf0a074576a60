import { readKerbsideId } from '@kerbside/domain/driver/kerbside-id';
import { checkField } from '@kerbside/domain/fields/check-field';
import { problemKey } from '@kerbside/domain/fields/field-problem';
import {
  VEHICLE_FIELDS,
  type VehicleFieldName,
  vehicleFieldLabelKey,
} from '@kerbside/domain/vehicles/vehicle-fields';
import type { TFunction } from 'i18next';
import { object, string } from 'yup';

function problemWith(name: VehicleFieldName, text: string | undefined, required: boolean, t: TFunction) {
  const { problem } = checkField({ required, ...VEHICLE_FIELDS[name] }, text);
  if (problem) return t(problemKey(problem), { label: t(vehicleFieldLabelKey(name)), ...problem.params });
  const isMalformedId = name === 'kerbside_id' && text?.trim() && !readKerbsideId(text);
  return isMalformedId ? t('mf-map:pairing.id.malformed') : undefined;
}

/** The server's own rules for these fields. `required` makes the optional ones among them required too. */
export function vehicleSchema(names: readonly VehicleFieldName[], t: TFunction, { required = false } = {}) {
  const rule = (name: VehicleFieldName) =>
    string().test((text, { createError }) => {
      const message = problemWith(name, text, required, t);
      // As a function, so that Yup does not look for placeholders in what the user typed.
      return message ? createError({ message: () => message }) : true;
    });
  return object(Object.fromEntries(names.map((name) => [name, rule(name)])));
}
