import { readKerbsideId } from '@kerbside/domain/driver/kerbside-id';
import { checkField } from '@kerbside/domain/fields/check-field';
import { problemKey } from '@kerbside/domain/fields/field-problem';
import type { DistanceUnit } from '@kerbside/domain/organisation/units';
import {
  type VehicleFieldName,
  vehicleFieldIn,
  vehicleFieldLabelKey,
} from '@kerbside/domain/vehicles/vehicle-fields';
import type { TFunction } from 'i18next';
import { object, string } from 'yup';

interface Options {
  /** Makes the optional fields required too. */
  required?: boolean;
  unit?: DistanceUnit;
}

function problemWith(
  name: VehicleFieldName,
  text: string | undefined,
  { required = false, unit = 'km' }: Options,
  t: TFunction,
) {
  const { problem } = checkField({ required, ...vehicleFieldIn(unit, name) }, text);
  if (problem) return t(problemKey(problem), { label: t(vehicleFieldLabelKey(name)), ...problem.params });
  const isMalformedId = name === 'kerbside_id' && text?.trim() && !readKerbsideId(text);
  return isMalformedId ? t('mf-map:pairing.id.malformed') : undefined;
}

/** The server's own rules for these fields. */
export function vehicleSchema(names: readonly VehicleFieldName[], t: TFunction, options: Options = {}) {
  const rule = (name: VehicleFieldName) =>
    string().test((text, { createError }) => {
      const message = problemWith(name, text, options, t);
      // As a function, so that Yup does not look for placeholders in what the user typed.
      return message ? createError({ message: () => message }) : true;
    });
  return object(Object.fromEntries(names.map((name) => [name, rule(name)])));
}
