import { createHash } from 'node:crypto';
import { MAX_SMS_SEGMENTS } from '@kerbside/domain/notifications/sms-segments';
import { basicAuth, joined, jsonPost, type Report, type SmsAdapter, stateOf, textAt } from './adapter';

/** BulkSMS would fill in text such as `{F0###}`. */
const PLACEHOLDER_START = /\{(?=F\d+#)/gi;

const deduplicationId = (ref: string) => createHash('sha256').update(ref).digest().readUInt32BE() >>> 1;
/** A whole id may be too long for `userSuppliedId`. */
const shortRef = (ref: string) => ref.replaceAll('-', '').slice(-20);
const detailOf = (entry: unknown) => joined(textAt(entry, 'status.type'), textAt(entry, 'status.subtype'));

function toReport(entry: unknown): Report {
  if (textAt(entry, 'type') === 'RECEIVED')
    return { kind: 'reply', from: textAt(entry, 'from'), text: textAt(entry, 'body') };
  return {
    kind: 'receipt',
    id: textAt(entry, 'id'),
    state: stateOf(textAt(entry, 'status.type'), ['delivered'], ['failed']),
    detail: detailOf(entry),
  };
}

export const bulksms: SmsAdapter = {
  request: ({ to, from, text, ref }, { credentials: { username, password } }) =>
    jsonPost(
      `https://api.bulksms.com/v1/messages?auto-unicode=true&deduplication-id=${deduplicationId(ref)}`,
      basicAuth(username, password),
      {
        to,
        from,
        body: text.replace(PLACEHOLDER_START, '('),
        longMessageMaxParts: MAX_SMS_SEGMENTS,
        userSuppliedId: shortRef(ref),
      },
    ),

  read(reply, { ref }) {
    const json = reply.json();
    const [entry] = Array.isArray(json) ? json : [];
    if (!entry) {
      const detail = joined(textAt(json, 'title'), textAt(json, 'detail'));
      return detail ? { outcome: 'refused', detail } : undefined;
    }
    // Two messages can share a deduplication id by chance, and the second is then answered with the first.
    if (![shortRef(ref), ''].includes(textAt(entry, 'userSuppliedId')))
      return { outcome: 'refused', detail: 'deduplication-id already used' };
    if (textAt(entry, 'status.type') === 'FAILED') return { outcome: 'refused', detail: detailOf(entry) };
    return { outcome: 'accepted', id: textAt(entry, 'id') };
  },

  reports: ({ json }) => (Array.isArray(json) ? json.map(toReport) : []),
};
