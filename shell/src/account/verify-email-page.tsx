import { errorMessage } from '@kerbside/platform';
import { Button, EmptyState, LoadingState } from '@kerbside/ui';
import { MailCheck, MailWarning } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useParams } from 'react-router-dom';
import { useCrumbs } from '../frame/crumbs';
import { useVerifyEmailMutation } from '../generated/endpoints';

export function VerifyEmailPage() {
  const { t } = useTranslation('shell');
  const { token = '' } = useParams();
  const [verify, { isSuccess, error }] = useVerifyEmailMutation();
  const sent = useRef<string>(null);
  useCrumbs(t('account.verify.title'));

  useEffect(() => {
    // The link is good once.
    if (sent.current !== token) void verify({ body: { data: { token } } });
    sent.current = token;
  }, [token, verify]);

  if (!isSuccess && !error) return <LoadingState rows={2} />;
  return (
    <EmptyState
      heading="h1"
      icon={error ? MailWarning : MailCheck}
      title={error ? errorMessage(error) : t('account.verify.done')}
      description={error && t('account.verify.help')}
      actions={
        <Button variant="contained" component={Link} to="/account/my-profile" replace>
          {t('account.tabs.my-profile')}
        </Button>
      }
    />
  );
}
