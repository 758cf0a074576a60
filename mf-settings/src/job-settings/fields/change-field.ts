import {
  chosenFieldSettings,
  defaultFieldSettings,
  type FieldPath,
  type FieldSetup,
  settingPath,
} from '@kerbside/domain/job-settings/field-settings';
import type { FieldSettings } from '@kerbside/domain/job-settings/job-settings';
import type { JobType } from '@kerbside/domain/jobs/job-status';
import { setIn } from 'formik';

export const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** Keeps only what differs from the field's defaults, so that undoing a change by hand leaves nothing to save. */
export function changeField(
  setup: FieldSetup,
  types: readonly JobType[],
  path: FieldPath,
  change: Partial<FieldSettings>,
): FieldSetup {
  const standard = defaultFieldSettings(path);
  return types.reduce<FieldSetup>((changed, type) => {
    const differing = Object.entries({ ...chosenFieldSettings(changed, type, path), ...change }).filter(
      ([name, value]) => !isSame(value, standard[name as keyof FieldSettings]),
    );
    return setIn(
      changed,
      settingPath(type, path),
      differing.length > 0 ? Object.fromEntries(differing) : undefined,
    );
  }, setup);
}
