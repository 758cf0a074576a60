import { apiUrl } from '@kerbside/api';
import { useProfile } from '@kerbside/platform';
import { Link } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { Link as RouterLink } from 'react-router-dom';
import { SettingsPage } from '../frame/settings-page';
import { SettingsSection } from '../frame/settings-section';
import { ApiKeyPanel } from './api-key-panel';
import { SecretText } from './secret-text';

export function ApiKeyPage() {
  const { t } = useTranslation('mf-settings');
  const example = `curl -H "X-API-KEY: $KERBSIDE_API_KEY" ${apiUrl('/api/v2/jobs')}`;
  return (
    <SettingsPage title={t('apiKey.title')}>
      <SettingsSection title={t('apiKey.yours.title')} description={t('apiKey.yours.description')}>
        <ApiKeyPanel user={useProfile()} />
      </SettingsSection>
      <SettingsSection title={t('apiKey.using.title')} description={t('apiKey.using.description')}>
        <SecretText text={example} copyLabel={t('apiKey.using.copy')} />
        <Link component={RouterLink} to="/integrations/api-documentation" sx={{ justifySelf: 'start' }}>
          {t('apiKey.using.document')}
        </Link>
      </SettingsSection>
    </SettingsPage>
  );
}
