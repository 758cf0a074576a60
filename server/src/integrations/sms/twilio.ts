import { createHmac, timingSafeEqual } from 'node:crypto';
import { basicAuth, formPost, joined, type SmsAdapter, stateOf, textAt } from './adapter';

const OPTED_OUT = '21610';
const FAILED = ['undelivered', 'failed', 'canceled'];

export const twilio: SmsAdapter = {
  request: ({ to, from, text, callbackUrl }, { credentials: { account_sid = '', auth_token } }) =>
    formPost(
      `https://api.twilio.com/2010-04-01/Accounts/${encodeURIComponent(account_sid)}/Messages.json`,
      basicAuth(account_sid, auth_token),
      {
        To: to,
        [/^MG\w{32}$/.test(from) ? 'MessagingServiceSid' : 'From']: from,
        Body: text,
        StatusCallback: callbackUrl,
      },
    ),

  read(reply) {
    const json = reply.json();
    const id = textAt(json, 'sid');
    if (reply.status < 300 && id && !FAILED.includes(textAt(json, 'status')))
      return { outcome: 'accepted', id };
    const code = textAt(json, 'code') || textAt(json, 'error_code');
    if (!code && !id) return undefined;
    const detail = joined(
      code,
      textAt(json, 'message') || textAt(json, 'error_message') || textAt(json, 'status'),
    );
    return { outcome: 'refused', detail, hasOptedOut: code === OPTED_OUT };
  },

  reports({ form }) {
    const {
      MessageStatus: status,
      MessageSid: id,
      ErrorCode: code = '',
      From: from = '',
      Body: text = '',
    } = form;
    if (!status) return [{ kind: 'reply', from, text }];
    const state = stateOf(status, ['delivered'], FAILED);
    return [{ kind: 'receipt', id, state, detail: joined(status, code), hasOptedOut: code === OPTED_OUT }];
  },

  isSigned({ url, form, headers }, { credentials: { auth_token = '' } }) {
    const pairs = Object.keys(form)
      .sort()
      .map((name) => name + form[name]);
    const expected = createHmac('sha1', auth_token)
      .update(url + pairs.join(''))
      .digest();
    const given = Buffer.from(String(headers['x-twilio-signature']), 'base64');
    return given.length === expected.length && timingSafeEqual(given, expected);
  },
};
