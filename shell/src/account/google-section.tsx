import { useProfile } from '@kerbside/platform';
import { Box, Button } from '@kerbside/ui';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  type OwnUser,
  useConnectGoogleMutation,
  useDisconnectGoogleMutation,
  useGetInstallationQuery,
} from '../generated/endpoints';
import { GoogleButton } from '../sign-in/google-button';
import { AccountSection, Row, Rows } from './account-page';
import { SensitiveDialog } from './sensitive-dialog';

export function GoogleSection({ user }: { user: OwnUser }) {
  const { t } = useTranslation('shell');
  const { is_demo } = useProfile().current_organization;
  const clientId = useGetInstallationQuery().data?.data.google_client_id;
  const [connect] = useConnectGoogleMutation();
  const [disconnect] = useDisconnectGoogleMutation();
  const [change, setChange] = useState<{ action: 'connect' | 'disconnect'; credential?: string }>();
  const close = () => setChange(undefined);
  if (!clientId || is_demo) return null;

  function apply(data: { current_password: string }) {
    const credential = change?.credential;
    const request = credential
      ? connect({ body: { data: { ...data, credential } } })
      : disconnect({ body: { data } });
    return request.unwrap().then(close);
  }

  return (
    <AccountSection title={t('account.google.title')} description={t('account.google.description')}>
      {user.has_google ? (
        <Rows>
          <Row title={t('account.google.connected')}>
            <Button onClick={() => setChange({ action: 'disconnect' })}>
              {t('account.google.disconnect')}
            </Button>
          </Row>
        </Rows>
      ) : (
        <Box sx={{ maxWidth: 280 }}>
          <GoogleButton
            clientId={clientId}
            onCredential={(credential) => setChange({ action: 'connect', credential })}
          />
        </Box>
      )}
      {change && (
        <SensitiveDialog
          user={user}
          title={t('account.google.title')}
          description={t(`account.google.${change.action}Description`)}
          submitLabel={t(`account.google.${change.action}`)}
          initialValues={{}}
          onClose={close}
          onSubmit={apply}
        />
      )}
    </AccountSection>
  );
}
