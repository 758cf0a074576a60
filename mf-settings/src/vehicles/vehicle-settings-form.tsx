import { checkField } from '@kerbside/domain/fields/check-field';
import { problemKey } from '@kerbside/domain/fields/field-problem';
import { fromKilometers, toKilometers } from '@kerbside/domain/organisation/units';
import { vehicleFieldIn, vehicleFieldLabelKey } from '@kerbside/domain/vehicles/vehicle-fields';
import {
  FULL_HISTORY_DAYS,
  LOCATION_INTERVALS_SECONDS,
  POSITION_HISTORY_DAYS,
  type VehicleSettings,
} from '@kerbside/domain/vehicles/vehicle-settings';
import { useProfile } from '@kerbside/platform';
import { SettingsForm } from '@kerbside/platform/settings-form';
import { NumberField, SelectField, SwitchField } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { object, string } from 'yup';
import { Loaded } from '../frame/settings-page';
import { SettingsSection } from '../frame/settings-section';
import { useGetVehicleSettingsQuery, useUpdateVehicleSettingsMutation } from '../generated/endpoints';

const SAMPLE_SPEED_LIMIT = '70';
const short = { maxWidth: 320 };

function Fields({ settings }: { settings: VehicleSettings }) {
  const { t } = useTranslation('mf-settings');
  const unit = useProfile().current_organization.distance_unit;
  const [update] = useUpdateVehicleSettingsMutation();

  const initialValues = {
    assign_by_zone: settings.assign_by_zone,
    location_interval_seconds: String(settings.location_interval_seconds),
    position_history_days: String(settings.position_history_days),
    speed_limit: settings.speed_limit ? String(Math.round(fromKilometers(settings.speed_limit, unit))) : '',
    stationary_limit: String(settings.stationary_limit ?? ''),
  };

  function save(values: typeof initialValues, changed: object) {
    const all: VehicleSettings = {
      assign_by_zone: values.assign_by_zone,
      location_interval_seconds: Number(values.location_interval_seconds),
      position_history_days: Number(values.position_history_days),
      speed_limit: Math.round(toKilometers(Number(values.speed_limit), unit)) || null,
      stationary_limit: Number(values.stationary_limit) || null,
    };
    return update({
      body: { data: Object.fromEntries(Object.entries(all).filter(([name]) => name in changed)) },
    });
  }

  const limitRule = (name: 'speed_limit' | 'stationary_limit') =>
    string().test((text, { createError }) => {
      const { problem } = checkField(vehicleFieldIn(unit, name), text);
      if (!problem) return true;
      return createError({
        message: () => t(problemKey(problem), { label: t(vehicleFieldLabelKey(name)), ...problem.params }),
      });
    });
  /** The API takes values between the usual ones, and the current one must stay on offer. */
  const optionsOf = (usual: readonly number[], current: number, label: (value: number) => string) =>
    [...new Set([...usual, current])]
      .sort((one, other) => one - other)
      .map((value) => ({ value: String(value), label: label(value) }));

  return (
    <SettingsForm
      initialValues={initialValues}
      validationSchema={object({
        speed_limit: limitRule('speed_limit'),
        stationary_limit: limitRule('stationary_limit'),
      })}
      onSave={save}
    >
      <SettingsSection
        title={t('vehicles.positions.title')}
        description={t('vehicles.positions.description')}
      >
        <SelectField
          name="location_interval_seconds"
          label={t('vehicles.positions.interval')}
          hint={t('vehicles.positions.intervalHint')}
          options={optionsOf(LOCATION_INTERVALS_SECONDS, settings.location_interval_seconds, (seconds) =>
            seconds % 60
              ? t('vehicles.positions.seconds', { count: seconds })
              : t('vehicles.positions.minutes', { count: seconds / 60 }),
          )}
          sx={short}
        />
        <SelectField
          name="position_history_days"
          label={t('vehicles.positions.history')}
          hint={t('vehicles.positions.historyHint', { days: FULL_HISTORY_DAYS })}
          options={optionsOf(POSITION_HISTORY_DAYS, settings.position_history_days, (count) =>
            t('vehicles.positions.days', { count }),
          )}
          sx={short}
        />
      </SettingsSection>
      <SettingsSection title={t('vehicles.alerts.title')} description={t('vehicles.alerts.description')}>
        <NumberField
          name="speed_limit"
          label={t(`domain:speedLimitIn.${unit}`)}
          placeholder={SAMPLE_SPEED_LIMIT}
          hint={t('vehicles.alerts.speedHint')}
          sx={short}
        />
        <NumberField
          name="stationary_limit"
          label={t(vehicleFieldLabelKey('stationary_limit'))}
          hint={t('vehicles.alerts.standingHint')}
          sx={short}
        />
      </SettingsSection>
      <SettingsSection title={t('vehicles.zones.title')} description={t('vehicles.zones.description')}>
        <SwitchField
          name="assign_by_zone"
          label={t('vehicles.zones.assign')}
          hint={t('vehicles.zones.assignHint')}
        />
      </SettingsSection>
    </SettingsForm>
  );
}

export function VehicleSettingsForm() {
  const query = useGetVehicleSettingsQuery();
  return <Loaded query={query}>{(settings) => <Fields settings={settings} />}</Loaded>;
}
