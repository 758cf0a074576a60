import { errorMessage } from '@kerbside/platform';
import { Alert, Box, Button, color, Typography } from '@kerbside/ui';
import { useFormikContext } from 'formik';
import { Send } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import {
  useListWebhookDeliveriesQuery,
  useSendTestWebhookMutation,
  useUpdateWebhookSettingsMutation,
  type WebhookSettings,
} from '../generated/endpoints';
import { DeliveryDetails } from './delivery-details';
import { RepostButton } from './repost-button';
import { WEBHOOK_LOG_PATH, type WebhookOwner } from './webhook-values';

/** How the latest webhook went, and a way to send one now. */
export function WebhookStatus({ owner, saved }: { owner: WebhookOwner; saved: WebhookSettings }) {
  const { t } = useTranslation('mf-settings');
  const { dirty } = useFormikContext();
  const { type, userId } = owner;
  const { data } = useListWebhookDeliveriesQuery({
    source: userId ? 'user' : (type ?? 'organisation'),
    userId,
    limit: 1,
  });
  const [sendTest, test] = useSendTestWebhookMutation();
  const [update, resuming] = useUpdateWebhookSettingsMutation();
  const latest = data?.data[0];
  const error = test.error ?? resuming.error;
  const canTest = saved.webhook_url && !dirty;
  return (
    <>
      {saved.gone_at && <Alert severity="warning">{t('webhooks.status.gone')}</Alert>}
      {error && <Alert severity="error">{errorMessage(error)}</Alert>}
      <div aria-live="polite">
        {latest ? (
          <DeliveryDetails delivery={latest} isBrief />
        ) : (
          <Typography sx={{ color: color.textSecondary }}>{data && t('webhooks.status.none')}</Typography>
        )}
      </div>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
        {saved.gone_at && (
          <Button loading={resuming.isLoading} onClick={() => update({ ...owner, body: { data: {} } })}>
            {t('webhooks.status.resume')}
          </Button>
        )}
        <Button
          startIcon={<Send />}
          disabled={!canTest}
          loading={test.isLoading}
          onClick={() => sendTest(owner)}
        >
          {t('webhooks.status.test')}
        </Button>
        {latest && latest.status !== 'delivered' && <RepostButton ids={[latest.id]} />}
        {latest && (
          <Button component={Link} to={WEBHOOK_LOG_PATH}>
            {t('webhooks.status.log')}
          </Button>
        )}
        {!canTest && (
          <Typography variant="body2" sx={{ color: color.textSecondary }}>
            {t('webhooks.status.saveFirst')}
          </Typography>
        )}
      </Box>
    </>
  );
}
