import { useTranslation } from 'react-i18next';
import { SettingsPage } from '../frame/settings-page';
import { VehicleSettingsForm } from './vehicle-settings-form';

export function VehicleSettingsPage() {
  const { t } = useTranslation('mf-settings');
  return (
    <SettingsPage title={t('vehicles.title')}>
      <VehicleSettingsForm />
    </SettingsPage>
  );
}
