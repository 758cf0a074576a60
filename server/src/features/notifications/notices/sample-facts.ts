import { dateInZone, formatDate } from '@kerbside/domain/dates/calendar-date';
import type { Organisation } from '../../../platform/actor';
import { message } from '../../../platform/messages';
import type { Services } from '../../../platform/services';
import { trackingLink } from '../../jobs/views/tracking-link';
import type { JobFacts } from './read-facts';

export const SAMPLE_TIME = '10:30';

/** For the preview of an organisation that has no job yet. The link is as long as a real one. */
export function sampleFacts(services: Services, { id, name, timeZone, dateFormat }: Organisation): JobFacts {
  const date = dateInZone(services.clock(), timeZone);
  return {
    id: null,
    date,
    groupId: null,
    timeZone,
    values: {
      do_number: 'DO-000123',
      date: formatDate(date, dateFormat),
      time_window: '09:00-12:00',
      eta: SAMPLE_TIME,
      sender: name,
      kind: message('notifications.kinds.Delivery'),
      recipient: message('notifications.sample.recipient'),
      address: message('notifications.sample.address'),
      items: [{ description: message('notifications.sample.item'), quantity: 2 }],
      tracking_link: trackingLink(services, id, 'x'.repeat(22)),
    },
  };
}
