import { checkFields } from '@kerbside/domain/fields/check-fields';
import type { Field } from '@kerbside/domain/fields/field';
import { type LockerFieldName, lockerFieldLabelKey } from '@kerbside/domain/lockers/locker-fields';
import { invalidFields, toFieldError } from '../../platform/errors';

export type Input = Record<string, unknown>;

/** The checked values of the fields that an input mentions. A switch that is blanked is off. */
export function readFields<Name extends LockerFieldName>(
  fields: Record<Name, Field>,
  input: Input,
  { isNew }: { isNew: boolean },
) {
  const { values, problems } = checkFields(fields, input, { isNew, labelKey: lockerFieldLabelKey });
  if (problems.length > 0) throw invalidFields(problems.map(toFieldError));
  for (const name in values) if (fields[name].type === 'boolean') values[name] ??= false;
  return values;
}

export const taken = (field: LockerFieldName) =>
  invalidFields([toFieldError({ kind: 'taken', field, labelKey: lockerFieldLabelKey(field) })]);
