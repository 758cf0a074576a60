import type { Channel } from '@kerbside/domain/notifications/message-states';
import type { Template } from '@kerbside/domain/notifications/template';
import { useProfile } from '@kerbside/platform';
import { useTranslation } from 'react-i18next';
import { useSendTestNotificationMutation } from '../generated/endpoints';
import { AddressDialog } from './address-dialog';
import { MessageOutcome } from './log/message-outcome';

interface TestDialogProps {
  channel: Channel;
  trial: { template: Partial<Template>; do_number?: string };
  onClose(): void;
}

/** Sends one real message, and stays open to show what the gateway or the mail server said. */
export function TestDialog({ channel, trial, onClose }: TestDialogProps) {
  const { t } = useTranslation('mf-settings');
  const { email } = useProfile();
  const [send, { data: reply }] = useSendTestNotificationMutation();
  return (
    <AddressDialog
      title={t(`notifications.test.${channel}.title`)}
      label={t(`notifications.test.${channel}.label`)}
      hint={t('notifications.test.hint')}
      confirmLabel={t('notifications.test.send')}
      address={channel === 'email' ? email : ''}
      onSubmit={(address) => send({ body: { data: { ...trial, channel, address } } })}
      onClose={onClose}
    >
      {reply && <MessageOutcome message={reply.data} />}
    </AddressDialog>
  );
}
