import { fromKilometers } from '@kerbside/domain/organisation/units';
import { MODE_DEFAULTS, VEHICLE_MODES, vehicleModeKey } from '@kerbside/domain/roads/vehicle-modes';
import { vehicleFieldLabelKey } from '@kerbside/domain/vehicles/vehicle-fields';
import { errorMessage, useProfile } from '@kerbside/platform';
import { WorkingDayFields } from '@kerbside/platform/working-day';
import { Box, hairline, NumberField, SelectField, Typography } from '@kerbside/ui';
import { useFormikContext } from 'formik';
import { useTranslation } from 'react-i18next';
import { useListDepotsQuery } from '../generated/endpoints';
import { columns } from './form-columns';
import { CAPACITIES, type VehicleValues } from './vehicle-values';

/** What route planning needs to know of a vehicle. */
export function PlanningFields() {
  const { t } = useTranslation('mf-map');
  const unit = useProfile().current_organization.distance_unit;
  const { mode } = useFormikContext<VehicleValues>().values;
  const { data, error } = useListDepotsQuery();
  const depots = (data?.data ?? []).map(({ id, name }) => ({ value: id, label: name }));
  const field = (name: keyof VehicleValues) => ({ name, label: t(vehicleFieldLabelKey(name)) });
  const asSettings = { value: '', label: t('vehicles.planning.asSettings') };
  const noDepots = data?.data.length === 0 ? t('vehicles.planning.noDepots') : undefined;

  return (
    <>
      <Typography variant="h2" component="h3" sx={{ pt: 2, borderTop: hairline }}>
        {t('vehicles.planning.title')}
      </Typography>
      <Box sx={columns(3)}>
        <SelectField
          {...field('mode')}
          options={VEHICLE_MODES.map((value) => ({ value, label: t(`domain:${vehicleModeKey(value)}`) }))}
        />
        <NumberField
          name="max_speed_kph"
          label={t(`vehicles.planning.maxSpeedIn.${unit}`)}
          placeholder={String(Math.round(fromKilometers(MODE_DEFAULTS[mode].maxSpeedKph, unit)))}
        />
        <SelectField
          {...field('considers_traffic')}
          options={[
            asSettings,
            { value: 'false', label: t('vehicles.planning.noTraffic') },
            { value: 'true', label: t('vehicles.planning.traffic') },
          ]}
        />
      </Box>
      <Box sx={columns(3)}>
        {CAPACITIES.map((name) => (
          <NumberField key={name} {...field(name)} placeholder={t('vehicles.planning.unlimited')} />
        ))}
      </Box>
      <Box sx={columns(2)}>
        <SelectField
          {...field('start_depot_id')}
          options={[{ value: '', label: t('vehicles.planning.defaultDepot') }, ...depots]}
          hint={error ? errorMessage(error) : noDepots}
        />
        <SelectField {...field('end_depot_id')} options={[asSettings, ...depots]} />
      </Box>
      <WorkingDayFields hoursHint={t('vehicles.planning.hoursHint')} />
    </>
  );
}
