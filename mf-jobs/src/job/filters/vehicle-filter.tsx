import { useJobFields, useVehicleList } from '@kerbside/platform';
import { Select } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';

interface VehicleFilterProps {
  vehicleId: string | undefined;
  onChange(vehicleId: string): void;
}

export function VehicleFilter({ vehicleId, onChange }: VehicleFilterProps) {
  const { t } = useTranslation('mf-jobs');
  const { isShown } = useJobFields();
  const vehicles = useVehicleList();
  const hasChoice = isShown('assign_to') && (vehicles.options.length > 0 || vehicles.isLoading);
  if (!hasChoice && !vehicleId) return null;

  const options = [
    { value: '', label: t('day.allVehicles') },
    { value: 'none', label: t('noVehicle') },
    ...vehicles.options,
  ];
  if (vehicleId && !options.some(({ value }) => value === vehicleId)) {
    options.push({ value: vehicleId, label: t('day.unknownVehicle') });
  }

  return (
    <Select
      aria-label={t('day.vehicleFilter')}
      options={options}
      value={vehicleId ?? ''}
      onChange={(event) => onChange(event.target.value)}
      sx={{ flex: 'none', width: { xs: 120, md: 136 } }}
    />
  );
}
