import { AppLink, links, useDateFormats } from '@kerbside/platform';
import { DetailList, Link, StatusChip } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import type { WebhookDelivery } from '../generated/endpoints';
import { deliveryLook, eventName, sourceName } from './delivery-wording';

const BRIEF = [
  'status',
  'event',
  'do_number',
  'url',
  'response_status',
  'message',
  'tried_at',
  'next_try_at',
];

export function DeliveryDetails({ delivery, isBrief }: { delivery: WebhookDelivery; isBrief?: boolean }) {
  const { t } = useTranslation('mf-settings');
  const formats = useDateFormats();
  const { job, do_number, tried_at, next_try_at } = delivery;
  const values = {
    status: <StatusChip {...deliveryLook(t, delivery.status)} />,
    event: eventName(t, delivery.event),
    do_number: job ? (
      <Link component={AppLink} to={links.day(job.date, { job: job.id })}>
        {do_number}
      </Link>
    ) : (
      do_number
    ),
    source: sourceName(t, delivery),
    url: delivery.url,
    response_status: delivery.response_status,
    message: delivery.message,
    tries: delivery.tries,
    created_at: formats.dateTime(delivery.created_at),
    tried_at: tried_at && formats.dateTime(tried_at),
    next_try_at: next_try_at && formats.dateTime(next_try_at),
    id: delivery.id,
  };
  const shown = Object.entries(values).filter(([name]) => !isBrief || BRIEF.includes(name));
  return (
    <DetailList details={shown.map(([name, value]) => ({ label: t(`webhooks.columns.${name}`), value }))} />
  );
}
