import { BLANK_GENERIC_REQUEST } from '@kerbside/domain/notifications/sms-providers';
import { BLANK_TEMPLATE, type Template } from '@kerbside/domain/notifications/template';
import { HttpResponse, http } from 'msw';
import type {
  Message,
  NotificationTemplate,
  OptOut,
  SmsGateway,
  VehicleAlerts,
} from '../../generated/endpoints';

const AT = '2027-03-04T09:00:00Z';

export const ON_THE_WAY: NotificationTemplate = {
  ...BLANK_TEMPLATE,
  id: 'template-1',
  name: 'On the way',
  enabled: true,
  events: ['head_to_delivery'],
  subject: 'You are next',
  body: 'Our driver is on the way.',
  phone_field: 'phone_number',
  sms_body: 'Hello, you are next.',
};

const message = (number: number, fields: Partial<Message>): Message => ({
  ...{ id: `message-${number}`, channel: 'sms', address: `+44770090010${number}`, name: ON_THE_WAY.name },
  ...{
    subject: null,
    body: ON_THE_WAY.sms_body,
    job: { id: 'job-1', do_number: `DO-${number}`, date: '2027-03-04' },
  },
  ...{ status: 'sent', reason: null, detail: null, tries: 1, provider: 'vonage', provider_id: null },
  ...{ created_at: AT, send_at: null, sent_at: AT, resent_at: null, can_resend: true },
  ...fields,
});

const MESSAGES = [
  message(1, { status: 'unknown', reason: 'no_answer' }),
  message(2, { status: 'failed', reason: 'refused', detail: '9: Quota exceeded' }),
  message(3, { status: 'queued', reason: 'window', can_resend: false }),
];
const OPT_OUTS: OptOut[] = [{ id: 'opt-out-1', address: '+447700900199', source: 'reply', created_at: AT }];
const GATEWAY: SmsGateway = {
  ...{ provider: 'vonage', sender: 'Shop', region: '', dlt_entity: '', generic: BLANK_GENERIC_REQUEST },
  ...{ has_credentials: true, callback_url: 'https://kerbside.example/api/v2/callbacks/sms/1/any/signature' },
};
const ALERTS: VehicleAlerts = {
  ...{ kinds: [], all_vehicles: true, vehicle_ids: [], emails: [], phones: [], user_ids: [] },
  people: [{ id: 'user-1', name: 'Sam Sample' }],
};
const NOBODY = { emails: [], outcomes: ['completed', 'completed_partial', 'failed'], attach_pod: true };
const STATUS = {
  channels: { sms: { is_set_up: true, problem: null }, email: { is_set_up: true, problem: null } },
  ...{ has_public_url: true, sent_today: 12, daily_limit: 30 },
};

function preview({ subject, body, sms_body }: Template) {
  return {
    job: { do_number: 'DO-1', passes_filters: true },
    email: { to: ['ada@example.com'], problem: null, sender: 'Shop', subject, html: body },
    sms: { to: ['+447700900101'], problem: null, text: sms_body.replaceAll('{{ recipient }}', 'Łucja') },
  };
}

/** Answers the notification screens, and keeps each change that they send as its path and its data. */
export function messagingServer(saved: NotificationTemplate[] = [ON_THE_WAY]) {
  const templates = [...saved];
  const changes: [string, unknown][] = [];
  const reading = (path: string, data: unknown, more = {}) =>
    http.get(`/api/v2${path}`, () => HttpResponse.json({ data, ...more }));
  const taking = (method: 'post' | 'put', path: string, answer: (data: object) => unknown = (data) => data) =>
    http[method]<never, { data: object }>(`/api/v2${path}`, async ({ request }) => {
      const { data } = await request.json();
      changes.push([path, data]);
      return HttpResponse.json({ data: answer(data) });
    });

  const handlers = [
    reading('/settings/notification_templates', templates),
    reading('/settings/sms_gateway', GATEWAY),
    reading('/settings/messaging_status', STATUS),
    reading('/settings/vehicle_alerts', ALERTS),
    reading('/settings/recipients', { Delivery: NOBODY, Collection: NOBODY }),
    reading('/settings/opt_outs', OPT_OUTS, { total_count: 1 }),
    reading('/messages', MESSAGES, { total_count: 3, counts: { unknown: 1, failed: 1, queued: 1 } }),
    reading('/groups/autocomplete', [{ id: 'group-1', name: 'Acme' }]),
    reading('/vehicles/autocomplete', [{ id: 'vehicle-1', name: 'Van 1' }]),
    http.post<never, { data: { template: Template } }>(
      '/api/v2/settings/notification_preview',
      async ({ request }) => HttpResponse.json({ data: preview((await request.json()).data.template) }),
    ),
    taking('post', '/settings/notification_templates', (data) => {
      templates.push({ ...BLANK_TEMPLATE, ...data, id: `template-${templates.length + 1}` });
      return templates.at(-1);
    }),
    taking('put', '/settings/notification_templates/:id'),
    taking('post', '/settings/notification_test', () => MESSAGES[1]),
    taking('put', '/settings/sms_gateway'),
    taking('put', '/settings/vehicle_alerts'),
    taking('put', '/settings/recipients'),
    taking('post', '/settings/opt_outs'),
    taking('post', '/messages/resend', () => ({ count: 2 })),
  ];
  return { handlers, changes };
}
