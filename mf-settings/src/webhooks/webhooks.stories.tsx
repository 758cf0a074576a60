import type { Meta } from '@storybook/react-webpack5';
import type { WebhookDelivery, WebhookSettings } from '../generated/endpoints';
import { answer, organisationStory } from '../organisation/testing/mock-organisation';
import { WebhookLogPage } from './webhook-log-page';
import { WebhookPage } from './webhook-page';

export default { component: WebhookPage, parameters: { layout: 'fullscreen' } } satisfies Meta;

const url = 'https://orders.example.com/kerbside';
const settings: WebhookSettings = {
  webhook_url: url,
  webhook_triggers: ['completed', 'completed_partial', 'failed'],
  webhook_version: '2',
  webhook_content_type: 'json',
  webhook_username: 'kerbside',
  has_password: true,
  webhook_headers: [{ name: 'X-Source', value: 'kerbside' }],
  webhook_secret: 'whsec_made-up',
  gone_at: null,
};
const retrying: WebhookDelivery = {
  id: 'delivery-2',
  source: 'organisation',
  user_name: null,
  event: 'completed',
  do_number: 'DO-1002',
  job: { id: 'job-2', date: '2027-03-04' },
  url,
  status: 'pending',
  tries: 3,
  response_status: 503,
  message: 'Service Unavailable',
  created_at: '2027-03-04T09:30:00.000Z',
  tried_at: '2027-03-04T09:30:20.000Z',
  next_try_at: '2027-03-04T09:31:20.000Z',
};
const delivered: WebhookDelivery = {
  ...retrying,
  ...{ id: 'delivery-1', do_number: 'DO-1001', status: 'delivered', tries: 1 },
  ...{ response_status: 200, message: 'OK', next_try_at: null },
};

const story = (data: WebhookSettings, log: WebhookDelivery[]) =>
  organisationStory({
    handlers: [
      answer('get', '/webhook_settings', { data }),
      answer('put', '/webhook_settings', { data }),
      answer('get', '/webhook_deliveries', {
        data: log,
        total_count: log.length,
        counts: Object.fromEntries(log.map(({ status }) => [status, 1])),
      }),
      ...log.map((row) =>
        answer('get', `/webhook_deliveries/${row.id}`, { data: { ...row, body: JSON.stringify(row.job) } }),
      ),
      answer('post', '/webhook_deliveries/repost', { data: { count: 1 } }),
    ],
  });

export const Working = story(settings, [delivered]);
export const Retrying = story(settings, [retrying]);
export const Gone = story({ ...settings, gone_at: retrying.created_at }, [
  { ...delivered, status: 'failed', response_status: 410, message: 'Gone' },
]);
export const Log = { ...story(settings, [retrying, delivered]), render: () => <WebhookLogPage /> };
export const EmptyLog = { ...story(settings, []), render: () => <WebhookLogPage /> };
