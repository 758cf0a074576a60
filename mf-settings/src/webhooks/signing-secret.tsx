import { Box, Button, color, Typography } from '@kerbside/ui';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { SecretText } from '../api-key/secret-text';
import { useReplaceWebhookSecretMutation } from '../generated/endpoints';
import { ConfirmAction } from '../lists/confirm-action';
import type { WebhookOwner } from './webhook-values';

export function SigningSecret({ owner, secret }: { owner: WebhookOwner; secret: string | null }) {
  const { t } = useTranslation('mf-settings');
  const [replace] = useReplaceWebhookSecretMutation();
  const [isShown, setShown] = useState(false);
  const [isAsking, setAsking] = useState(false);
  if (!secret)
    return <Typography sx={{ color: color.textSecondary }}>{t('webhooks.secret.none')}</Typography>;
  return (
    <>
      {isShown && <SecretText text={secret} copyLabel={t('webhooks.secret.copy')} />}
      <Box sx={{ display: 'flex', gap: 1 }}>
        <Button onClick={() => setShown(!isShown)}>
          {t(isShown ? 'webhooks.secret.hide' : 'webhooks.secret.show')}
        </Button>
        <Button onClick={() => setAsking(true)}>{t('webhooks.secret.replace.confirm')}</Button>
      </Box>
      {isAsking && (
        <ConfirmAction
          wording="webhooks.secret.replace"
          name=""
          onConfirm={() => replace(owner)}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
