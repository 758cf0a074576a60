import { fromKilometers } from '@kerbside/domain/organisation/units';
import { readersLocale } from '@kerbside/ui';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { useProfile } from '../session/profile';

const INTL_UNITS = { km: 'kilometer', mi: 'mile', kg: 'kilogram', lb: 'pound' };

/** Words quantities in the organisation's units: "12.4 km", "32 mph", "3.5 lb". */
export function useUnits() {
  const { distance_unit, weight_unit } = useProfile().current_organization;
  const locale = readersLocale(useTranslation().i18n.language);
  return useMemo(() => {
    const formatter = (unit: string, maximumFractionDigits: number) =>
      new Intl.NumberFormat(locale, { style: 'unit', unit, maximumFractionDigits });
    const distance = formatter(INTL_UNITS[distance_unit], 1);
    const speed = formatter(`${INTL_UNITS[distance_unit]}-per-hour`, 0);
    const weight = formatter(INTL_UNITS[weight_unit], 3);
    return {
      distance: (meters: number) => distance.format(fromKilometers(meters / 1000, distance_unit)),
      speed: (kilometersAnHour: number) => speed.format(fromKilometers(kilometersAnHour, distance_unit)),
      /** A job's weight is already in the organisation's unit. */
      weight: (value: number) => weight.format(value),
    };
  }, [distance_unit, weight_unit, locale]);
}
