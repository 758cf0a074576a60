import { SettingsForm } from '@kerbside/platform/settings-form';
import { Alert, Button, Typography } from '@kerbside/ui';
import { useFormikContext } from 'formik';
import { Send } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { SecretText } from '../../api-key/secret-text';
import { Loaded, Scrolling } from '../../frame/settings-page';
import { SettingsSection } from '../../frame/settings-section';
import {
  type SmsGateway,
  useGetMessagingStatusQuery,
  useGetSmsGatewayQuery,
  useUpdateSmsGatewayMutation,
} from '../../generated/endpoints';
import { TestDialog } from '../test-dialog';
import { type GatewayValues, toValues } from './gateway-values';
import { ProviderSections } from './provider-sections';

export function GatewayTab() {
  const query = useGetSmsGatewayQuery();
  const [update] = useUpdateSmsGatewayMutation();
  return (
    <Scrolling>
      <Loaded query={query}>
        {(gateway) => (
          <SettingsForm
            initialValues={toValues(gateway)}
            onSave={(values) => update({ body: { data: { ...values, provider: values.provider || null } } })}
          >
            <ProviderSections saved={gateway} />
            <SavedGateway gateway={gateway} />
          </SettingsForm>
        )}
      </Loaded>
    </Scrolling>
  );
}

/** What can be done only with a gateway that has been saved. */
function SavedGateway({ gateway: { provider, callback_url } }: { gateway: SmsGateway }) {
  const { t } = useTranslation('mf-settings');
  const { dirty, values } = useFormikContext<GatewayValues>();
  const problem = useGetMessagingStatusQuery().data?.data.channels.sms?.problem;
  const [isTesting, setTesting] = useState(false);
  if (!provider || provider !== values.provider) return null;

  const sms_body = t('notifications.gateway.trial.text');
  return (
    <>
      <SettingsSection
        title={t('notifications.gateway.receipts.title')}
        description={t('notifications.gateway.receipts.description')}
      >
        {callback_url ? (
          <>
            <Typography>
              {t(`notifications.gateway.receipts.${provider === 'bulksms' ? 'bothByHand' : 'repliesByHand'}`)}
            </Typography>
            <SecretText text={callback_url} copyLabel={t('notifications.gateway.receipts.copy')} />
          </>
        ) : (
          <Alert severity="warning">{t('notifications.gateway.receipts.noPublicUrl')}</Alert>
        )}
      </SettingsSection>
      <SettingsSection
        title={t('notifications.gateway.trial.title')}
        description={t('notifications.gateway.trial.description')}
      >
        {problem && <Alert severity="warning">{t('notifications.notices.down.sms', { problem })}</Alert>}
        <Button
          startIcon={<Send />}
          disabled={dirty}
          onClick={() => setTesting(true)}
          sx={{ justifySelf: 'start' }}
        >
          {t(dirty ? 'notifications.gateway.trial.saveFirst' : 'notifications.test.sms.title')}
        </Button>
      </SettingsSection>
      {isTesting && (
        <TestDialog
          channel="sms"
          trial={{ template: { sms_body, tracking_link: false } }}
          onClose={() => setTesting(false)}
        />
      )}
    </>
  );
}
