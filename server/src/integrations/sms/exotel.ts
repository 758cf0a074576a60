import { countSegments } from '@kerbside/domain/notifications/sms-segments';
import { basicAuth, formPost, joined, type SmsAdapter, stateOf, textAt } from './adapter';

const FAILED = ['failed', 'failed-dnd', 'failed_dnd'];

export const exotel: SmsAdapter = {
  request(sms, { credentials: { api_key, api_token, account_sid = '' }, region, dltEntity }) {
    const host = region === 'mumbai' ? 'api.in.exotel.com' : 'api.exotel.com';
    return formPost(
      `https://${host}/v1/Accounts/${encodeURIComponent(account_sid)}/Sms/send.json`,
      basicAuth(api_key, api_token),
      {
        From: sms.from,
        To: sms.to,
        Body: sms.text,
        EncodingType: countSegments(sms.text).encoding === 'ucs2' ? 'unicode' : 'plain',
        StatusCallback: sms.callbackUrl,
        CustomField: sms.ref,
        DltEntityId: dltEntity,
        DltTemplateId: sms.dltTemplate,
      },
    );
  },

  read(reply) {
    const json = reply.json();
    const refusal = joined(textAt(json, 'RestException.Code'), textAt(json, 'RestException.Message'));
    if (refusal) return { outcome: 'refused', detail: refusal };
    const [id = '', status = '', detail = ''] = ['Sid', 'Status', 'DetailedStatus'].map((name) =>
      textAt(json, `SMSMessage.${name}`),
    );
    if (!id) return undefined;
    return FAILED.includes(status.toLowerCase())
      ? { outcome: 'refused', detail: joined(status, detail) }
      : { outcome: 'accepted', id };
  },

  reports({ fields }) {
    const [status, detail] = [textAt(fields, 'Status'), textAt(fields, 'DetailedStatus')];
    if (!status) return [{ kind: 'reply', from: textAt(fields, 'From'), text: textAt(fields, 'Body') }];
    const state = /^delivered/i.test(detail) ? 'delivered' : stateOf(status, ['delivered'], FAILED);
    return [{ kind: 'receipt', id: textAt(fields, 'SmsSid'), state, detail: joined(status, detail) }];
  },
};
