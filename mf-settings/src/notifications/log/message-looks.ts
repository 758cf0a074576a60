import type { MessageStatus } from '@kerbside/domain/notifications/message-states';
import type { StatusLook } from '@kerbside/ui';
import type { TFunction } from 'i18next';
import { Ban, Check, CheckCheck, CircleHelp, CircleX, Clock, Send } from 'lucide-react';

const LOOKS: Record<MessageStatus, Omit<StatusLook, 'label'>> = {
  queued: { tone: 'assigned', icon: Clock },
  sending: { tone: 'assigned', icon: Send },
  sent: { tone: 'underWay', icon: Check },
  delivered: { tone: 'completed', icon: CheckCheck },
  unknown: { tone: 'late', icon: CircleHelp },
  failed: { tone: 'failed', icon: CircleX },
  dropped: { tone: 'unassigned', icon: Ban },
};

export const messageLook = (t: TFunction, status: MessageStatus): StatusLook => ({
  ...LOOKS[status],
  label: t(`notifications.statuses.${status}`),
});
