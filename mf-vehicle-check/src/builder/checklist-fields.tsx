import { VEHICLE_MODES, vehicleModeKey } from '@kerbside/domain/roads/vehicle-modes';
import { ALERT_PREFERENCES, CHECK_LIMITS } from '@kerbside/domain/vehicle-checks/checklist';
import { Box, RadioGroupField, SelectField, type SelectOption, SwitchField, TextField } from '@kerbside/ui';
import { MultiSelectField } from '@kerbside/ui/list-fields';
import { useFormikContext } from 'formik';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { useChecklistVehicles } from '../use-checklist-vehicles';
import type { ChecklistValues } from './checklist-values';

const NAME_INPUT = { maxLength: CHECK_LIMITS.nameLength };
const grid = (across: number) =>
  ({
    display: 'grid',
    gridTemplateColumns: { xs: '100%', md: `repeat(${across}, minmax(0, 1fr))` },
    gap: 2,
  }) as const;

interface TargetProps {
  scope: 'modes' | 'vehicles';
  name: 'vehicle_modes' | 'vehicle_ids';
  options: SelectOption[];
  hint?: string;
  disabled: boolean;
}

function Target({ scope, ...field }: TargetProps) {
  const { t } = useTranslation('mf-vehicle-check', { keyPrefix: `builder.${scope}` });
  const { values } = useFormikContext<ChecklistValues>();
  return (
    <div>
      <RadioGroupField
        inline
        name={scope}
        label={t('label')}
        options={['all', 'some'].map((value) => ({ value, label: t(value) }))}
      />
      {values[scope] === 'some' && (
        <MultiSelectField {...field} hideLabel label={t('chosen')} sx={{ mt: 0.5 }} />
      )}
    </div>
  );
}

/** All of a checklist but its items. */
export function ChecklistFields({ isReadOnly }: { isReadOnly: boolean }) {
  const { t } = useTranslation('mf-vehicle-check');
  const { show_in_app } = useFormikContext<ChecklistValues>().values;
  const vehicles = useChecklistVehicles();
  const modes = useMemo(
    () => VEHICLE_MODES.map((value) => ({ value, label: t(`domain:${vehicleModeKey(value)}`) })),
    [t],
  );
  const worded = (name: string) => ({
    name,
    label: t(`builder.${name}.label`),
    hint: t(`builder.${name}.hint`),
  });

  return (
    <>
      <Box sx={grid(2)}>
        <TextField
          name="name"
          label={t('builder.name')}
          required
          autoComplete="off"
          inputProps={NAME_INPUT}
        />
        <SelectField
          {...worded('email_alerts')}
          options={ALERT_PREFERENCES.map((value) => ({ value, label: t(`alerts.${value}`) }))}
        />
      </Box>
      <Box sx={grid(3)}>
        <SwitchField {...worded('show_in_app')} />
        <SwitchField {...worded('mandatory_start')} disabled={!show_in_app} />
        <SwitchField {...worded('mandatory_end')} disabled={!show_in_app} />
      </Box>
      <Box sx={grid(2)}>
        <Target scope="modes" name="vehicle_modes" options={modes} disabled={isReadOnly} />
        <Target
          scope="vehicles"
          name="vehicle_ids"
          options={vehicles.options}
          hint={vehicles.error && t('platform:dropdowns.vehicles')}
          disabled={isReadOnly}
        />
      </Box>
    </>
  );
}
