import { vehicleFieldLabelKey } from '@kerbside/domain/vehicles/vehicle-fields';
import { useContractorGroupList, useGroupList, useProfile } from '@kerbside/platform';
import { Box, NumberField, SelectField, TextField } from '@kerbside/ui';
import { MultiSelectField, TagsField } from '@kerbside/ui/list-fields';
import { useTranslation } from 'react-i18next';
import { columns } from './form-columns';
import { PlanningFields } from './planning-fields';
import type { VehicleValues } from './vehicle-values';

export function VehicleFields({ isNew }: { isNew: boolean }) {
  const { t } = useTranslation('mf-map');
  const unit = useProfile().current_organization.distance_unit;
  const groups = useGroupList();
  const contractors = useContractorGroupList();
  const named = (name: keyof VehicleValues) => ({ name, label: t(vehicleFieldLabelKey(name)) });
  const field = (name: keyof VehicleValues) => ({ ...named(name), autoComplete: 'off' });

  return (
    <>
      <Box sx={columns(2)}>
        <TextField {...field('name')} required autoFocus />
        <TextField {...field('mobile_number')} type="tel" />
      </Box>
      {isNew && <TextField {...field('kerbside_id')} mono hint={t('vehicles.form.kerbsideIdHint')} />}
      {(groups.options.length > 0 || groups.error) && (
        <MultiSelectField
          {...named('groups')}
          options={groups.options}
          hint={groups.error ?? t('vehicles.form.groupsHint')}
        />
      )}
      {(contractors.options.length > 0 || contractors.error) && (
        <SelectField
          {...named('contractor_group_id')}
          options={[{ value: '', label: t('vehicles.form.ownFleet') }, ...contractors.options]}
          hint={contractors.error}
        />
      )}
      <TagsField {...named('zones')} hint={t('vehicles.form.zonesHint')} />

      <Box sx={columns(2)}>
        <NumberField
          {...field('speed_limit')}
          label={t(`domain:speedLimitIn.${unit}`)}
          hint={t('vehicles.form.limitHint')}
        />
        <NumberField {...field('stationary_limit')} hint={t('vehicles.form.limitHint')} />
      </Box>
      <PlanningFields />
    </>
  );
}
