import { useJobSettings } from '@kerbside/platform';
import { TextField } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { isNewJob, useFormSubject } from '../form-mode';
import type { InputProps } from './typed-input';

/** The D.O. number, which a new job may leave to the numbering. */
export function NumberingField(props: InputProps) {
  const { t } = useTranslation('mf-jobs');
  const { mode } = useFormSubject();
  const isAutomatic = useJobSettings().numbering.enabled && isNewJob(mode);
  return (
    <TextField
      {...props}
      mono
      autoFocus
      autoComplete="off"
      required={!isAutomatic}
      placeholder={isAutomatic ? t('form.automatic') : undefined}
    />
  );
}
