import { Select } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { useVehicles } from '../job/use-vehicles';

interface VehicleFilterProps {
  vehicleId: string | undefined;
  onChange(vehicleId: string): void;
}

export function VehicleFilter({ vehicleId, onChange }: VehicleFilterProps) {
  const { t } = useTranslation('mf-jobs');
  const { vehicles, isLoading } = useVehicles();
  if (vehicles.length === 0 && !isLoading && !vehicleId) return null;

  const options = [
    { value: '', label: t('day.allVehicles') },
    { value: 'none', label: t('noVehicle') },
    ...vehicles.map(({ id, name }) => ({ value: id, label: name })),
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
