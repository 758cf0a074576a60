import { basicAuth, formPost, joined, type SmsAdapter, stateOf, textAt } from './adapter';

export const kudosity: SmsAdapter = {
  request: ({ to, from, text, callbackUrl }, { credentials: { api_key, api_secret } }) =>
    formPost('https://api.transmitsms.com/send-sms.json', basicAuth(api_key, api_secret), {
      message: text,
      to: to.slice(1),
      from: from.replace('+', ''),
      dlr_callback: callbackUrl,
      reply_callback: callbackUrl,
    }),

  read(reply) {
    const json = reply.json();
    // `error` is there on success too.
    const code = textAt(json, 'error.code');
    if (!code) return undefined;
    if (code === 'SUCCESS') {
      const failed = textAt(json, 'fails.0');
      return failed
        ? { outcome: 'refused', detail: joined('fails', failed) }
        : { outcome: 'accepted', id: textAt(json, 'message_id') };
    }
    const detail = joined(code, textAt(json, 'error.description'));
    if (code === 'OVER_LIMIT') return { outcome: 'deferred', detail };
    return { outcome: 'refused', detail, hasOptedOut: textAt(json, 'error.description.optouts.0') !== '' };
  },

  reports({ fields }) {
    const text = textAt(fields, 'response');
    if (text) return [{ kind: 'reply', from: textAt(fields, 'mobile'), text }];
    const status = textAt(fields, 'status');
    const state = stateOf(status, ['delivered'], ['soft-bounce', 'hard-bounce']);
    return [{ kind: 'receipt', id: textAt(fields, 'message_id'), state, detail: status }];
  },
};
