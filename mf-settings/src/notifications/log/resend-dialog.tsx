import { errorMessage } from '@kerbside/platform';
import { Alert, ConfirmDialog, Stack, useToast } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { type Message, useResendMessagesMutation } from '../../generated/endpoints';

const MAY_HAVE_ARRIVED: Message['status'][] = ['sent', 'delivered', 'unknown'];

interface ResendDialogProps {
  messages: Message[];
  onDone(): void;
  onClose(): void;
}

/** A message cannot be recalled, so this asks first, and says who might get it twice. */
export function ResendDialog({ messages, onDone, onClose }: ResendDialogProps) {
  const { t } = useTranslation('mf-settings');
  const toast = useToast();
  const [resend, { isLoading, error }] = useResendMessagesMutation();
  const fit = messages.filter(({ can_resend }) => can_resend);
  const doubles = fit.filter(({ status }) => MAY_HAVE_ARRIVED.includes(status)).length;
  const leftOut = messages.length - fit.length;

  async function confirm() {
    const { data: reply } = await resend({ body: { data: { ids: fit.map(({ id }) => id) } } });
    if (!reply) return;
    toast({ message: t('notifications.resend.done', { count: reply.data.count }) });
    onDone();
  }

  return (
    <ConfirmDialog
      title={t('notifications.resend.title', { count: fit.length })}
      confirmLabel={t('notifications.resend.confirm')}
      isBusy={isLoading}
      error={error ? errorMessage(error) : undefined}
      onConfirm={confirm}
      onClose={onClose}
    >
      <Stack sx={{ gap: 1.5 }}>
        {t('notifications.resend.description')}
        {doubles > 0 && (
          <Alert severity="warning">{t('notifications.resend.doubles', { count: doubles })}</Alert>
        )}
        {leftOut > 0 && (
          <Alert severity="info">{t('notifications.resend.leftOut', { count: leftOut })}</Alert>
        )}
      </Stack>
    </ConfirmDialog>
  );
}
