import { ROUTING_LIMITS } from '@kerbside/domain/routing/limits';
import { vehicleFieldLabelKey } from '@kerbside/domain/vehicles/vehicle-fields';
import { Box, NumberField, SelectField, SwitchField, TextField } from '@kerbside/ui';
import { useFormikContext } from 'formik';
import { useTranslation } from 'react-i18next';
import type { FleetValues } from './fleet-values';
import { stack } from './form-parts';
import { ServiceTimeField, useModeOptions } from './route-fields';
import type { Fleet } from './use-fleet';
import { VehicleChoice, type VehicleOption } from './vehicle-choice';

const SEARCH_SECONDS = [15, 30, 60, 120];
const SWITCHES = ['balance', 'retain_assignments', 'keep_zones', 'avoid_tolls'];

export function toVehicleOptions({ vehicles, depots }: Fleet): VehicleOption[] {
  const depotName = (id: string | null) =>
    depots.length > 1 ? depots.find((depot) => depot.id === id)?.name : undefined;
  return vehicles.map((vehicle) => ({ ...vehicle, depotName: depotName(vehicle.start_depot_id) }));
}

/** A route group's vehicles, mode and settings, for a Formik form that holds `FleetValues`. */
export function FleetFields({ vehicles }: { vehicles: readonly VehicleOption[] }) {
  const { t } = useTranslation('mf-routing');
  const modes = useModeOptions();
  const given = useFormikContext<FleetValues>().initialValues.search_seconds;
  const seconds = [...new Set([...SEARCH_SECONDS, ...(given ? [Number(given)] : [])])];
  return (
    <Box
      sx={{
        ...stack,
        gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'minmax(0, 6fr) minmax(0, 5fr)' },
        columnGap: 4,
      }}
    >
      <Box sx={stack}>
        <Box sx={{ ...stack, gridTemplateColumns: 'minmax(0, 1fr) 112px' }}>
          <TextField
            name="name"
            label={t('form.fleet.name')}
            required
            autoComplete="off"
            inputProps={{ maxLength: ROUTING_LIMITS.nameLength }}
          />
          <NumberField name="start_number" label={t('form.fleet.startNumber')} required />
        </Box>
        <VehicleChoice vehicles={vehicles} />
      </Box>
      <Box sx={stack}>
        <Box sx={{ ...stack, gridTemplateColumns: 'repeat(2, minmax(0, 1fr))' }}>
          <SelectField
            name="mode"
            label={t(vehicleFieldLabelKey('mode'))}
            options={[{ value: '', label: t('form.fleet.ownMode') }, ...modes]}
          />
          <SelectField
            name="search_seconds"
            label={t('form.fleet.searchTime')}
            options={[
              { value: '', label: t('form.fleet.automatic') },
              ...seconds.map((count) => ({
                value: String(count),
                label: t('form.fleet.seconds', { count }),
              })),
            ]}
          />
        </Box>
        <ServiceTimeField />
        {SWITCHES.map((name) => (
          <SwitchField
            key={name}
            name={name}
            label={t(`form.fleet.${name}`)}
            hint={t(`form.fleet.hints.${name}`)}
          />
        ))}
      </Box>
    </Box>
  );
}
