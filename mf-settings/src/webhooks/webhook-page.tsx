import { useTranslation } from 'react-i18next';
import { SettingsPage } from '../frame/settings-page';
import { WebhookForm } from './webhook-form';

export function WebhookPage() {
  const { t } = useTranslation('mf-settings');
  return (
    <SettingsPage title={t('webhooks.title')}>
      <WebhookForm />
    </SettingsPage>
  );
}
