import { problemKey } from '@kerbside/domain/fields/field-problem';
import { checkAgainstSettings } from '@kerbside/domain/job-settings/check-against-settings';
import { type FieldPath, SETTABLE_JOB_FIELDS } from '@kerbside/domain/job-settings/field-settings';
import { checkJob, type JobProblem } from '@kerbside/domain/jobs/check-job';
import { useJobFields, useJobSettings, useProfile } from '@kerbside/platform';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { object, ValidationError } from 'yup';
import { type FormMode, isNewJob } from './form-mode';
import { type JobFormValues, toRequestData, typeOf } from './form-values';

/** The server's own check of a job, so that the form refuses what the server would, in the same words. */
export function useJobSchema(mode: FormMode, initialValues: JobFormValues) {
  const { t } = useTranslation('mf-jobs');
  const settings = useJobSettings();
  const fields = useJobFields();
  const { date_format: format } = useProfile().current_organization;

  return useMemo(() => {
    const check = (values: JobFormValues) =>
      checkJob(toRequestData(values, [...SETTABLE_JOB_FIELDS, 'items'], format));
    const current = isNewJob(mode) ? undefined : check(initialValues);

    return object().test((input) => {
      const values = input as JobFormValues;
      const type = typeOf(values);
      // Only the server knows whether a group numbers its jobs.
      const mayGetNumber = isNewJob(mode) && (settings.numbering.enabled || values.group_name);

      function word({ field, kind, labelKey, params }: JobProblem): string {
        const path = field.replace(/^items\.\d+\./, 'items.') as FieldPath;
        const label = field === 'items' ? t(labelKey) : fields.label(path, type);
        return t(kind === 'not_a_date' ? 'form.notADate' : problemKey({ kind }), {
          ...params,
          label,
          format,
        });
      }

      const errors = checkAgainstSettings(settings, type, check(values), { current })
        .filter(({ field, kind }) => !(mayGetNumber && field === 'do_number' && kind === 'blank'))
        .map((problem) => new ValidationError(word(problem), undefined, problem.field));
      return errors.length === 0 || new ValidationError(errors);
    });
  }, [t, settings, fields, format, mode, initialValues]);
}
