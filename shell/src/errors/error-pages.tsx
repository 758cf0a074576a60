import { links } from '@kerbside/platform';
import { Button, EmptyState } from '@kerbside/ui';
import { MapPinOff, TriangleAlert } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { useCrumbs } from '../frame/crumbs';

export function NotFoundPage() {
  const { t } = useTranslation('shell');
  useCrumbs(t('notFound.title'));
  return (
    <EmptyState
      heading="h1"
      icon={MapPinOff}
      title={t('notFound.title')}
      description={t('notFound.description')}
      actions={
        <Button variant="contained" component={Link} to={links.home()}>
          {t('goHome')}
        </Button>
      }
    />
  );
}

export function ErrorPage() {
  const { t } = useTranslation('shell');
  useCrumbs(t('error.title'));

  // After a crash the page's own state cannot be trusted, so this starts afresh.
  function restart() {
    location.hash = links.home();
    location.reload();
  }

  return (
    <EmptyState
      heading="h1"
      icon={TriangleAlert}
      title={t('error.title')}
      description={t('error.description')}
      actions={
        <Button variant="contained" onClick={restart}>
          {t('goHome')}
        </Button>
      }
    />
  );
}
