import { AppLink, links, useProfile } from '@kerbside/platform';
import { Button } from '@kerbside/ui';
import { ExternalLink, Route, Warehouse } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { SettingsPage } from '../frame/settings-page';
import { RoutingSettingsForm } from './routing-settings-form';

export function RoutingPage() {
  const { t } = useTranslation('mf-settings');
  const { elasticroute_url } = useProfile();
  return (
    <SettingsPage
      title={t('routing.title')}
      actions={
        <>
          {elasticroute_url && (
            <Button href={elasticroute_url} target="_blank" rel="noreferrer" startIcon={<ExternalLink />}>
              {t('routing.elasticroute')}
            </Button>
          )}
          <Button component={AppLink} to={links.depots()} startIcon={<Warehouse />}>
            {t('routing.depots')}
          </Button>
          <Button component={AppLink} to={links.regionSettings()} startIcon={<Route />}>
            {t('region.title')}
          </Button>
        </>
      }
    >
      <RoutingSettingsForm />
    </SettingsPage>
  );
}
