import { checkField } from '@kerbside/domain/fields/check-field';
import { problemKey } from '@kerbside/domain/fields/field-problem';
import { VEHICLE_FIELDS, vehicleFieldLabelKey } from '@kerbside/domain/vehicles/vehicle-fields';
import { checkWorkingDay, WORKING_DAY_FIELDS, type WorkingDay } from '@kerbside/domain/vehicles/working-day';
import { Box, NumberField, TimeField } from '@kerbside/ui';
import type { TFunction } from 'i18next';
import { useTranslation } from 'react-i18next';

type Name = keyof WorkingDay;

/** Formik's errors for the fields below, by the server's own rules. */
export function validateWorkingDay(values: Partial<Record<Name, string>>, t: TFunction) {
  const errors: Partial<Record<Name, string>> = {};
  const day: Partial<Record<Name, unknown>> = {};
  for (const name of WORKING_DAY_FIELDS) {
    const { value, problem } = checkField(VEHICLE_FIELDS[name], values[name]);
    if (problem)
      errors[name] = t(problemKey(problem), { label: t(vehicleFieldLabelKey(name)), ...problem.params });
    day[name] = value;
  }
  if (Object.keys(errors).length > 0) return errors;
  for (const { field, key } of checkWorkingDay(day as WorkingDay)) errors[field] = t(key);
  return errors;
}

const columns = (count: number) => ({
  display: 'grid',
  gridTemplateColumns: { xs: 'repeat(2, minmax(0, 1fr))', sm: `repeat(${count}, minmax(0, 1fr))` },
  gap: 2,
});

/** Working hours and a break, for a Formik form that holds `WORKING_DAY_FIELDS` as text. */
export function WorkingDayFields({ hoursHint }: { hoursHint?: string }) {
  const { t } = useTranslation('platform');
  const field = (name: Name) => ({ name, label: t(vehicleFieldLabelKey(name)) });
  return (
    <>
      <Box sx={columns(2)}>
        <TimeField {...field('work_from')} hint={hoursHint} />
        <TimeField {...field('work_to')} />
      </Box>
      <Box sx={columns(3)}>
        <TimeField {...field('break_from')} />
        <TimeField {...field('break_to')} />
        <NumberField {...field('break_minutes')} sx={{ gridColumn: { xs: 'span 2', sm: 'auto' } }} />
      </Box>
    </>
  );
}
