import {
  findOverlap,
  MAX_SPEED_PERIODS,
  SPEED_PERCENT_RANGE,
  type SpeedPeriod,
} from '@kerbside/domain/roads/traffic';
import { SettingsForm } from '@kerbside/platform/settings-form';
import { Box, Button, color, IconButton, NumberField, TimeField, Typography } from '@kerbside/ui';
import { FieldArray, useFormikContext } from 'formik';
import type { TFunction } from 'i18next';
import { Plus, Trash2 } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { array, number, object, ref, string } from 'yup';
import { SettingsSection } from '../frame/settings-section';
import { useUpdateTrafficSettingsMutation } from '../generated/endpoints';

interface Values {
  periods: (Omit<SpeedPeriod, 'speed_percent'> & { speed_percent: string })[];
}

const toPeriods = (rows: Values['periods']): SpeedPeriod[] =>
  rows.map((row) => ({ ...row, speed_percent: Number(row.speed_percent) }));

function trafficSchema(t: TFunction) {
  const { min, max } = SPEED_PERCENT_RANGE;
  const badSpeed = t('region.traffic.badSpeed', { min, max });
  const time = string().required(t('region.traffic.noTime'));
  const period = object({
    from: time,
    to: time.notOneOf([ref('from')], t('region.traffic.empty')),
    speed_percent: number()
      .typeError(badSpeed)
      .required(badSpeed)
      .integer(badSpeed)
      .min(min, badSpeed)
      .max(max, badSpeed),
  });
  return object({
    periods: array(period).test((periods = [], { createError }) => {
      const index = periods.every(({ from, to }) => from && to) ? findOverlap(periods) : -1;
      return (
        index < 0 || createError({ path: `periods[${index}].from`, message: t('region.traffic.overlap') })
      );
    }),
  });
}

function PeriodRows() {
  const { t } = useTranslation('mf-settings');
  const { periods } = useFormikContext<Values>().values;
  return (
    <FieldArray name="periods">
      {({ push, remove }) => (
        <>
          {periods.length === 0 && (
            <Typography variant="body2" sx={{ color: color.textSecondary }}>
              {t('region.traffic.none')}
            </Typography>
          )}
          {[...periods.keys()].map((index) => (
            <Box
              key={index}
              role="group"
              aria-label={t('region.traffic.period', { number: index + 1 })}
              sx={{
                display: 'grid',
                gridTemplateColumns: 'repeat(2, minmax(0, 140px)) minmax(56px, 100px) 32px',
                alignItems: 'start',
                gap: 1,
              }}
            >
              <TimeField
                name={`periods.${index}.from`}
                label={t('region.traffic.from')}
                hideLabel={index > 0}
              />
              <TimeField name={`periods.${index}.to`} label={t('region.traffic.to')} hideLabel={index > 0} />
              <NumberField
                name={`periods.${index}.speed_percent`}
                label={t('region.traffic.speed')}
                hideLabel={index > 0}
                endAdornment="%"
              />
              <IconButton
                aria-label={t('region.traffic.remove', { number: index + 1 })}
                onClick={() => remove(index)}
                sx={{ mt: index === 0 ? 3 : 0 }}
              >
                <Trash2 />
              </IconButton>
            </Box>
          ))}
          {periods.length < MAX_SPEED_PERIODS && (
            <Button
              startIcon={<Plus />}
              onClick={() => push({ from: '', to: '', speed_percent: '80' })}
              sx={{ justifySelf: 'start' }}
            >
              {t('region.traffic.add')}
            </Button>
          )}
        </>
      )}
    </FieldArray>
  );
}

export function TrafficForm({ periods }: { periods: SpeedPeriod[] }) {
  const { t } = useTranslation('mf-settings');
  const [save] = useUpdateTrafficSettingsMutation();
  return (
    <SettingsForm<Values>
      initialValues={{
        periods: periods.map((row) => ({ ...row, speed_percent: String(row.speed_percent) })),
      }}
      validationSchema={trafficSchema(t)}
      onSave={(values) => save({ body: { data: { periods: toPeriods(values.periods) } } })}
    >
      <SettingsSection title={t('region.traffic.title')} description={t('region.traffic.description')}>
        <PeriodRows />
      </SettingsSection>
    </SettingsForm>
  );
}
