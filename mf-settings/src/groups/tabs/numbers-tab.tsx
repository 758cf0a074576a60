import { formatJobNumber } from '@kerbside/domain/job-numbers/format-job-number';
import {
  MAX_DO_DIGITS,
  MAX_DO_PREFIX_LENGTH,
  MAX_DO_START,
} from '@kerbside/domain/organisation/group-limits';
import { SettingsForm } from '@kerbside/platform/settings-form';
import { Box, color, NumberField, SwitchField, TextField, Typography } from '@kerbside/ui';
import { useFormikContext } from 'formik';
import { number, object, string } from 'yup';
import { SettingsSection } from '../../frame/settings-section';
import { type GroupTabProps, useGroupWording } from './group-tab';

interface Values {
  do_auto: boolean;
  do_prefix: string;
  do_digits: string;
  do_start: string;
}

function NumberingFields() {
  const { t, field } = useGroupWording();
  const { values, isValid } = useFormikContext<Values>();
  const disabled = !values.do_auto;
  // Drawn before the values have been checked, so the padding is bounded here too.
  const style = {
    prefix: values.do_prefix.trim(),
    digits: Math.min(Number(values.do_digits), MAX_DO_DIGITS),
  };
  const [first, second] = [0, 1].map((step) => formatJobNumber(style, Number(values.do_start) + step));
  return (
    <>
      <SwitchField {...field('do_auto')} hint={t('groups.numbers.hint')} />
      <Box sx={{ display: 'grid', gridTemplateColumns: { sm: '2fr 1fr 1fr' }, gap: 2 }}>
        <TextField
          {...field('do_prefix')}
          mono
          disabled={disabled}
          autoComplete="off"
          inputProps={{ maxLength: MAX_DO_PREFIX_LENGTH }}
        />
        <NumberField {...field('do_digits')} disabled={disabled} />
        <NumberField {...field('do_start')} disabled={disabled} />
      </Box>
      {values.do_auto && isValid && (
        <Typography variant="body2" sx={{ color: color.textSecondary }}>
          {t('groups.numbers.example', { first, second })}
        </Typography>
      )}
    </>
  );
}

export function NumbersTab({ group: { do_auto, do_prefix, do_digits, do_start }, save }: GroupTabProps) {
  const { t, section } = useGroupWording();
  function upTo(max: number) {
    const rule = t('groups.numbers.range', { max });
    return number().typeError(rule).required(rule).integer(rule).min(1, rule).max(max, rule);
  }
  return (
    <SettingsForm<Values>
      initialValues={{ do_auto, do_prefix, do_digits: String(do_digits), do_start: String(do_start) }}
      validationSchema={object({
        do_prefix: string()
          .trim()
          .when('do_auto', ([isOn], prefix) =>
            isOn ? prefix.required(t('groups.numbers.needsPrefix')) : prefix,
          ),
        do_digits: upTo(MAX_DO_DIGITS),
        do_start: upTo(MAX_DO_START),
      })}
      onSave={(values) =>
        save({ ...values, do_digits: Number(values.do_digits), do_start: Number(values.do_start) })
      }
    >
      <SettingsSection {...section('numbers')}>
        <NumberingFields />
      </SettingsSection>
    </SettingsForm>
  );
}
