import { joined, jsonPost, type SmsAdapter, stateOf, textAt } from './adapter';

const HOSTS: Partial<Record<string, string>> = {
  us: 'sms.us.8x8.com',
  uk: 'sms.8x8.uk',
  indonesia: 'sms.8x8.id',
};

export const wavecell: SmsAdapter = {
  request: ({ to, from, text, ref, callbackUrl }, { credentials: { api_key, sub_account = '' }, region }) =>
    jsonPost(
      `https://${HOSTS[region] ?? 'sms.8x8.com'}/api/v1/subaccounts/${encodeURIComponent(sub_account)}/messages`,
      `Bearer ${api_key}`,
      {
        destination: to,
        text,
        source: from,
        encoding: 'AUTO',
        clientMessageId: ref,
        dlrCallbackUrl: callbackUrl,
      },
    ),

  read(reply) {
    const json = reply.json();
    const status = textAt(json, 'status.code');
    if (reply.status < 300 && status === 'QUEUED') return { outcome: 'accepted', id: textAt(json, 'umid') };
    const detail = joined(
      status,
      textAt(json, 'status.description'),
      textAt(json, 'code'),
      textAt(json, 'message'),
    );
    return detail ? { outcome: 'refused', detail } : undefined;
  },

  reports({ json }) {
    const at = (path: string) => textAt(json, `payload.${path}`);
    if (textAt(json, 'eventType') !== 'outbound_message_status_changed')
      return [{ kind: 'reply', from: at('source'), text: at('body') }];
    return [
      {
        kind: 'receipt',
        id: at('umid'),
        ref: at('clientMessageId'),
        state: stateOf(at('status.state'), ['delivered', 'read'], ['undelivered', 'rejected', 'expired']),
        detail: joined(at('status.state'), at('status.detail'), at('status.errorCode')),
      },
    ];
  },
};
