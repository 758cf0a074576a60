import { links } from '@kerbside/platform';
import { Button, EmptyState } from '@kerbside/ui';
import { Unplug } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';

/** Where Intuit sends someone who has disconnected inside QuickBooks, signed in here or not. */
export function DisconnectPage() {
  const { t } = useTranslation('mf-settings', { keyPrefix: 'connectors.disconnected' });
  return (
    <EmptyState
      heading="h1"
      icon={Unplug}
      title={t('title')}
      description={t('description')}
      actions={
        <Button component={Link} to={links.integrations()} variant="contained">
          {t('reconnect')}
        </Button>
      }
    />
  );
}
