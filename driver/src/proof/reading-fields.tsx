import { fieldLimit } from '@kerbside/domain/fields/field';
import { READ_ONLY_JOB_FIELDS } from '@kerbside/domain/jobs/job-fields';
import { Button } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { holdTimeOf } from './finish-draft';
import { Mends, type ProofForm, useStepLabel } from './proof-form';
import { RatingField } from './rating-field';
import { TextField } from './text-field';

/** What some organisations measure or ask at the door. */
export function ReadingFields({ stop, settings, draft, edit }: ProofForm) {
  const { t } = useTranslation('driver');
  const labelOf = useStepLabel(settings);
  const { temperature = '' } = draft;
  // An iPhone's number keypad has no minus.
  const flipSign = () =>
    edit(() => ({ temperature: temperature.startsWith('-') ? temperature.slice(1) : `-${temperature}` }));

  return (
    <>
      {settings.temperature !== 'off' && (
        <Mends problems={['temperature', 'no_temperature']}>
          <TextField
            label={labelOf('temperature', t('proof.temperature'))}
            value={temperature}
            inputProps={{ inputMode: 'decimal', maxLength: 7 }}
            onChange={(typed) => edit(() => ({ temperature: typed }))}
          >
            <Button aria-pressed={temperature.startsWith('-')} onClick={flipSign}>
              {t('proof.belowZero')}
            </Button>
          </TextField>
        </Mends>
      )}
      {settings.hold_time !== 'off' && (
        <Mends problems={['hold_time', 'no_hold_time']}>
          <TextField
            label={labelOf('hold_time', t('proof.holdTime'))}
            value={holdTimeOf(draft, stop)}
            inputProps={{ inputMode: 'numeric', maxLength: 4 }}
            onChange={(hold_time) => edit(() => ({ hold_time }))}
          />
        </Mends>
      )}
      {settings.rating !== 'off' && (
        <Mends problems={['no_rating']}>
          {(['goods_service_rating', 'driver_rating'] as const).map((name) => (
            <RatingField
              key={name}
              label={labelOf('rating', t(`proof.${name}`))}
              value={draft[name]}
              onChange={(rating) => edit(() => ({ [name]: rating }))}
            />
          ))}
        </Mends>
      )}
      {settings.feedback !== 'off' && (
        <Mends problems={['no_feedback']}>
          <TextField
            label={labelOf('feedback', t('proof.feedback'))}
            value={draft.customer_feedback ?? ''}
            multiline
            inputProps={{ maxLength: fieldLimit(READ_ONLY_JOB_FIELDS.customer_feedback) }}
            onChange={(customer_feedback) => edit(() => ({ customer_feedback }))}
          />
        </Mends>
      )}
    </>
  );
}
