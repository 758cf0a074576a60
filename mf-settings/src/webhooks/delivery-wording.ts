import type { DeliveryStatus } from '@kerbside/domain/webhooks/webhook-rules';
import type { StatusLook } from '@kerbside/ui';
import type { TFunction } from 'i18next';
import { Ban, Check, CircleX, Clock } from 'lucide-react';
import type { WebhookDelivery } from '../generated/endpoints';

const LOOKS: Record<DeliveryStatus, Omit<StatusLook, 'label'>> = {
  pending: { tone: 'late', icon: Clock },
  delivered: { tone: 'completed', icon: Check },
  failed: { tone: 'failed', icon: CircleX },
  skipped: { tone: 'unassigned', icon: Ban },
};

export const deliveryLook = (t: TFunction, status: DeliveryStatus): StatusLook => ({
  ...LOOKS[status],
  label: t(`webhooks.statuses.${status}`),
});

export const eventName = (t: TFunction, event: WebhookDelivery['event']) =>
  t([`webhooks.events.${event}`, `domain:statuses.${event}`]);

export const sourceName = (t: TFunction, { source, user_name }: WebhookDelivery) =>
  user_name ?? t(`webhooks.sources.${source}`);
