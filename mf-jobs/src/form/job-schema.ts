import { problemKey } from '@kerbside/domain/fields/field-problem';
import { checkJob } from '@kerbside/domain/jobs/check-job';
import { jobFieldLabelKey } from '@kerbside/domain/jobs/job-fields';
import type { TFunction } from 'i18next';
import { object, ValidationError } from 'yup';
import { typeOf } from './form-layout';

/** The server's own check of a job, so that the form refuses exactly what the server would, in the same words. */
export function jobSchema(t: TFunction) {
  return object().test((values: Record<string, unknown>) => {
    const errors = checkJob(values).problems.map((problem) => {
      const labelKey =
        problem.field === 'do_number' ? jobFieldLabelKey('do_number', typeOf(values)) : problem.labelKey;
      const message = t(problemKey(problem), { label: t(labelKey), ...problem.params });
      return new ValidationError(message, undefined, problem.field);
    });
    return errors.length === 0 || new ValidationError(errors);
  });
}
