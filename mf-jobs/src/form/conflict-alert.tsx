import { JOB_FIELD_NAMES, JOB_FIELDS } from '@kerbside/domain/jobs/job-fields';
import { statusLabelKey } from '@kerbside/domain/jobs/job-status';
import { useProfile } from '@kerbside/platform';
import { Alert, Box, Link } from '@kerbside/ui';
import { useFormikContext } from 'formik';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { useFieldText } from '../job/use-field-text';
import { changedFields, type JobFormValues, type SentName, toFormValues } from './form-values';
import type { Conflict } from './use-save-job';

export function ConflictAlert({ conflict: { theirs, fields } }: { conflict: Conflict }) {
  const { t } = useTranslation('mf-jobs');
  const fieldText = useFieldText();
  const { date_format } = useProfile().current_organization;
  const { values, setFieldValue } = useFormikContext<JobFormValues>();
  const theirValues = useMemo(() => toFormValues(theirs, date_format), [theirs, date_format]);
  const differing: string[] = changedFields(theirValues, values);

  function theirText(field: string): string {
    if (field === 'status') return t(statusLabelKey(theirs.status, theirs.type));
    const name = JOB_FIELD_NAMES.find((known) => known === field);
    if (name) return fieldText(JOB_FIELDS[name], theirs[name]);
    return theirs.items
      .map((item) => [item.quantity, item.description ?? item.sku].join(' ').trim())
      .join(', ');
  }

  return (
    <Alert severity="warning">
      <strong>{t('form.conflict.title')}</strong>
      <Box component="ul" sx={{ my: 0.5, pl: 2 }}>
        {fields.map(({ field, message }) => {
          const value = theirText(field);
          return (
            <li key={field}>
              {message} {t(value ? 'form.conflict.now' : 'form.conflict.nowEmpty', { value })}{' '}
              {differing.includes(field) && (
                <Link
                  component="button"
                  type="button"
                  onClick={() => setFieldValue(field, theirValues[field as SentName])}
                  sx={{
                    font: 'inherit',
                    color: 'inherit',
                    textDecoration: 'underline',
                    verticalAlign: 'baseline',
                  }}
                >
                  {t('form.conflict.useTheirs')}
                </Link>
              )}
            </li>
          );
        })}
      </Box>
      {t('form.conflict.next')}
    </Alert>
  );
}
