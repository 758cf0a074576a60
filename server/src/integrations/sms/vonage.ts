import { countSegments } from '@kerbside/domain/notifications/sms-segments';
import { basicAuth, formPost, joined, type SmsAdapter, stateOf, textAt, valueAt } from './adapter';

const THROTTLED_OR_INTERNAL = ['1', '5'];

export const vonage: SmsAdapter = {
  request: ({ to, from, text, ref, callbackUrl }, { credentials: { api_key, api_secret } }) =>
    formPost('https://rest.nexmo.com/sms/json', basicAuth(api_key, api_secret), {
      from: from.replace('+', ''),
      to: to.slice(1),
      text,
      type: countSegments(text).encoding === 'ucs2' ? 'unicode' : 'text',
      callback: callbackUrl,
      'client-ref': ref,
    }),

  read(reply) {
    const parts = valueAt(reply.json(), 'messages');
    if (!Array.isArray(parts) || parts.length === 0) return undefined;
    const statusOf = (part: unknown) => textAt(part, 'status');
    const failed = parts.find((part) => statusOf(part) !== '0');
    if (!failed) return { outcome: 'accepted', id: textAt(parts[0], 'message-id') };
    // Once one part has gone, another try would send it twice.
    const canRetry = parts.every((part) => THROTTLED_OR_INTERNAL.includes(statusOf(part)));
    return {
      outcome: canRetry ? 'deferred' : 'refused',
      detail: joined(statusOf(failed), textAt(failed, 'error-text')),
    };
  },

  reports({ fields }) {
    const status = textAt(fields, 'status');
    if (!status) return [{ kind: 'reply', from: textAt(fields, 'msisdn'), text: textAt(fields, 'text') }];
    return [
      {
        kind: 'receipt',
        id: textAt(fields, 'messageId'),
        ref: textAt(fields, 'client-ref'),
        state: stateOf(status, ['delivered'], ['expired', 'failed', 'rejected']),
        detail: joined(status, textAt(fields, 'err-code')),
      },
    ];
  },
};
