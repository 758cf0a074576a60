import { useTranslation } from 'react-i18next';
import { SettingsPage } from '../frame/settings-page';
import { ContactlessSettingsForm } from './contactless-settings-form';

export function ContactlessSettingsPage() {
  const { t } = useTranslation('mf-settings');
  return (
    <SettingsPage title={t('contactless.title')}>
      <ContactlessSettingsForm />
    </SettingsPage>
  );
}
