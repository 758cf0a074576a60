import { formatDate } from '@kerbside/domain/dates/calendar-date';
import { readTypedDate } from '@kerbside/domain/dates/typed-date';
import { useProfile } from '@kerbside/platform';
import { IconButton, TextField } from '@kerbside/ui';
import { useField } from 'formik';
import { Calendar } from 'lucide-react';
import { useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { InputProps } from './typed-input';

/** It lies under the text, so that the browser's calendar opens there. */
const unseen = { position: 'absolute', inset: 0, width: '100%', opacity: 0, pointerEvents: 'none' } as const;

/** A date as text in the organisation's format, which a browser's own date input would not follow. */
export function CalendarField(props: InputProps) {
  const { t } = useTranslation('mf-jobs');
  const { date_format: format } = useProfile().current_organization;
  const [{ value }, , { setValue }] = useField<string>(props.name);
  const picker = useRef<HTMLInputElement>(null);

  const calendar = (
    <>
      <input
        ref={picker}
        type="date"
        tabIndex={-1}
        aria-hidden
        style={unseen}
        value={readTypedDate(value, format) ?? ''}
        onChange={({ target }) => void setValue(target.value && formatDate(target.value, format))}
      />
      <IconButton
        size="small"
        title={t('form.openCalendar')}
        onClick={() => picker.current?.showPicker()}
        sx={{ mr: -0.75 }}
      >
        <Calendar />
      </IconButton>
    </>
  );
  return (
    <TextField
      {...props}
      autoComplete="off"
      placeholder={format}
      endAdornment={!props.disabled && calendar}
    />
  );
}
