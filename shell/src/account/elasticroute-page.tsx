import { useProfile } from '@kerbside/platform';
import { Button, EmptyState } from '@kerbside/ui';
import { ExternalLink } from 'lucide-react';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate } from 'react-router-dom';
import { useCrumbs } from '../frame/crumbs';

/** Opens the operator's outside routing service in a new tab. The button is for a browser that blocks that. */
export function ElasticroutePage() {
  const { t } = useTranslation('shell');
  const url = useProfile().elasticroute_url;
  useCrumbs(t('elasticroute.title'));
  useEffect(() => {
    if (url) window.open(url, '_blank', 'noreferrer');
  }, [url]);

  if (!url) return <Navigate to="/404" replace />;
  return (
    <EmptyState
      heading="h1"
      icon={ExternalLink}
      title={t('elasticroute.title')}
      description={t('elasticroute.description')}
      actions={
        <Button variant="contained" href={url} target="_blank" rel="noreferrer">
          {t('elasticroute.open')}
        </Button>
      }
    />
  );
}
