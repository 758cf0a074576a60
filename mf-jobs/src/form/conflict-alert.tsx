import { ALL_JOB_FIELDS, JOB_FIELD_NAMES } from '@kerbside/domain/jobs/job-fields';
import { statusLabelKey } from '@kerbside/domain/jobs/job-status';
import { Alert, Box } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { useFieldText } from '../job/use-field-text';
import type { Conflict } from './use-save-job';

export function ConflictAlert({ conflict: { theirs, fields } }: { conflict: Conflict }) {
  const { t } = useTranslation('mf-jobs');
  const fieldText = useFieldText();

  function theirValue(field: string): string {
    if (field === 'status') return t(statusLabelKey(theirs.status, theirs.type));
    const name = JOB_FIELD_NAMES.find((known) => known === field);
    if (name) return fieldText(ALL_JOB_FIELDS[name], theirs[name]);
    return theirs.items
      .map((item) => [item.quantity, item.description ?? item.sku].join(' ').trim())
      .join(', ');
  }

  return (
    <Alert severity="warning" sx={{ mb: 2 }}>
      <strong>{t('form.conflict.title')}</strong>
      <Box component="ul" sx={{ my: 0.5, pl: 2 }}>
        {fields.map(({ field, message }) => {
          const value = theirValue(field);
          return (
            <li key={field}>
              {message} {t(value ? 'form.conflict.now' : 'form.conflict.nowEmpty', { value })}
            </li>
          );
        })}
      </Box>
      {t('form.conflict.next')}
    </Alert>
  );
}
