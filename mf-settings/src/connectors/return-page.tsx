import { errorMessage, links } from '@kerbside/platform';
import { Button, EmptyState } from '@kerbside/ui';
import { Plug, Unplug } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Navigate, useSearchParams } from 'react-router-dom';
import { useFinishConnectionMutation } from '../generated/endpoints';

/** Where a service sends the browser back to. Its answer counts only from the user who asked for it. */
export function ReturnPage() {
  const { t } = useTranslation('mf-settings');
  const [params] = useSearchParams();
  const [finish, { data, error }] = useFinishConnectionMutation();
  const hasAsked = useRef(false);
  useEffect(() => {
    // The code is good once.
    if (!hasAsked.current) void finish({ body: { data: { query: `${params}` } } });
    hasAsked.current = true;
  }, [finish, params]);

  if (data) return <Navigate replace to={links.integrations(data.data.id)} />;
  if (!error)
    return <EmptyState heading="h1" role="status" icon={Plug} title={t('connectors.returning.busy')} />;
  return (
    <EmptyState
      heading="h1"
      role="alert"
      icon={Unplug}
      title={t('connectors.returning.failed')}
      description={errorMessage(error)}
      actions={
        <Button component={Link} replace to={links.integrations()}>
          {t('connectors.returning.back')}
        </Button>
      }
    />
  );
}
