import { VEHICLE_MODES, vehicleModeKey } from '@kerbside/domain/roads/vehicle-modes';
import { vehicleFieldLabelKey } from '@kerbside/domain/vehicles/vehicle-fields';
import { Box, CheckboxField, NumberField, SelectField, TimeField } from '@kerbside/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DepotField } from '../depots/depot-field';
import { Columns } from './form-parts';
import { CAPACITY_FIELDS } from './route-values';

const sideBySide = (count: number) => ({
  display: 'grid',
  gridTemplateColumns: `repeat(${count}, minmax(0, 1fr))`,
  alignItems: 'start',
  gap: 2,
});

export function useModeOptions() {
  const { t } = useTranslation('domain');
  return VEHICLE_MODES.map((value) => ({ value, label: t(vehicleModeKey(value)) }));
}

export function ServiceTimeField() {
  const { t } = useTranslation('mf-routing');
  return (
    <NumberField name="service_minutes" label={t('form.serviceTime')} hint={t('form.serviceHint')} required />
  );
}

interface RouteFieldsProps {
  isNarrow?: boolean;
  /** A fleet's service time is the plan's, and no one route's. */
  hasServiceTime: boolean;
  /** The names of a start and an end that are no depots, while they are kept. */
  otherPlaces?: { start?: string; end?: string };
  /** More choices of how to drive. */
  children?: ReactNode;
}

/** Where and when a route runs and what it can carry, for a Formik form that holds `RouteValues`. */
export function RouteFields({ isNarrow, hasServiceTime, otherPlaces = {}, children }: RouteFieldsProps) {
  const { t } = useTranslation('mf-routing');
  const modes = useModeOptions();
  return (
    <>
      <Columns count={isNarrow ? 1 : 2}>
        <DepotField name="start" label={t('form.start')} required emptyLabel={otherPlaces.start} />
        <DepotField name="end" label={t('form.end')} emptyLabel={otherPlaces.end ?? t('form.openEnd')} />
      </Columns>
      <Box sx={sideBySide(2)}>
        <TimeField name="work_from" label={t('form.windowFrom')} required />
        <TimeField name="work_to" label={t('form.windowTo')} required />
      </Box>
      <Box sx={sideBySide(3)}>
        <TimeField name="break_from" label={t('form.breakFrom')} />
        <TimeField name="break_to" label={t('form.breakTo')} />
        <NumberField name="break_minutes" label={t('form.breakMinutes')} />
      </Box>
      <Box sx={sideBySide(3)}>
        {CAPACITY_FIELDS.map((name) => (
          <NumberField
            key={name}
            name={name}
            label={t(vehicleFieldLabelKey(name))}
            placeholder={t('form.unlimited')}
          />
        ))}
      </Box>
      <Box sx={sideBySide(2)}>
        <div>
          <SelectField name="mode" label={t(vehicleFieldLabelKey('mode'))} options={modes} />
          <CheckboxField name="considers_traffic" label={t('form.considersTraffic')} />
          {children}
        </div>
        {hasServiceTime && <ServiceTimeField />}
      </Box>
    </>
  );
}
