import { createHmac } from 'node:crypto';
import {
  BLANK_GENERIC_REQUEST,
  type GenericRequest,
  SMS_PROVIDER_NAMES,
  type SmsProviderName,
} from '@kerbside/domain/notifications/sms-providers';
import { type HttpStandIn, type StandInReply, startHttpStandIn } from '@kerbside/tooling/http-stand-in';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { createOutbound } from '../../platform/outbound/outbound';
import { isNetwork, isPublicAddress } from '../../platform/outbound/private-addresses';
import type { Callback, Sms, SmsAccount } from './adapter';
import { SMS_ADAPTERS, sendSms } from './send-sms';

const TEXT = 'Zoë & "Co"\n?to=+1&x={password} 100% 中';
const SMS: Sms = {
  ref: '01900000-0000-7000-8000-0123456789ab',
  to: '+447700900123',
  from: 'Shop',
  text: TEXT,
  callbackUrl: 'https://kerbside.example.com/callback',
};
const CREDENTIALS = {
  api_key: 'the-key',
  api_secret: 'the-secret',
  api_token: 'the-token',
  account_sid: 'AC12',
  auth_token: 'the-auth',
  sub_account: 'sub/1',
  username: 'the-user',
  password: 'pass word&1',
};
const basic = (text: string) => `Basic ${btoa(text)}`;

const outbound = createOutbound(['127.0.0.1']);
let standIn: HttpStandIn;
let answer: () => StandInReply | Promise<StandInReply>;
beforeAll(async () => {
  standIn = await startHttpStandIn(() => answer());
});
afterAll(() => Promise.all([standIn.stop(), outbound.close()]));

const accountOf = (
  provider: SmsProviderName,
  generic: Partial<GenericRequest> = {},
  url = standIn.url,
): SmsAccount => ({
  provider,
  credentials: CREDENTIALS,
  region: '',
  dltEntity: '1101',
  generic: { ...BLANK_GENERIC_REQUEST, url: `${url}/send?v=2`, ...generic },
});

async function send(account: SmsAccount, reply: StandInReply, sms = SMS) {
  answer = () => reply;
  const submission = await sendSms({ outbound, apiUrl: standIn.url }, account, sms);
  const { method, url, headers, body } = standIn.requests.at(-1) ?? expect.unreachable('Nothing was sent.');
  const fields =
    headers['content-type'] === 'application/json'
      ? JSON.parse(body)
      : Object.fromEntries(new URLSearchParams(body));
  return {
    submission,
    url,
    headers,
    seen: { call: `${method} ${url.pathname}`, authorization: headers.authorization, fields },
  };
}

const CONTRACTS = [
  {
    provider: 'vonage',
    host: 'rest.nexmo.com',
    call: 'POST /sms/json',
    authorization: basic('the-key:the-secret'),
    fields: {
      from: 'Shop',
      to: '447700900123',
      text: TEXT,
      type: 'unicode',
      callback: SMS.callbackUrl,
      'client-ref': SMS.ref,
    },
    accepts: {
      body: {
        messages: [
          { status: '0', 'message-id': 'id-1' },
          { status: '0', 'message-id': 'id-2' },
        ],
      },
    },
    faults: [
      [
        { body: { messages: [{ status: '4', 'error-text': 'Bad Credentials' }] } },
        { outcome: 'refused', detail: '4: Bad Credentials' },
      ],
      [{ body: { messages: [{ status: '1' }] } }, { outcome: 'deferred' }],
      [{ body: { messages: [{ status: '0' }, { status: '1' }] } }, { outcome: 'refused' }],
    ],
  },
  {
    provider: 'twilio',
    host: 'api.twilio.com',
    call: 'POST /2010-04-01/Accounts/AC12/Messages.json',
    authorization: basic('AC12:the-auth'),
    fields: { To: SMS.to, From: 'Shop', Body: TEXT, StatusCallback: SMS.callbackUrl },
    accepts: { status: 201, body: { sid: 'id-1', status: 'queued', error_code: null } },
    faults: [
      [
        { status: 201, body: { sid: 'id-1', status: 'failed', error_code: 30008 } },
        { outcome: 'refused', hasOptedOut: false },
      ],
      [
        { status: 400, body: { code: 21610, message: 'Unsubscribed' } },
        { outcome: 'refused', hasOptedOut: true },
      ],
    ],
  },
  {
    provider: 'wavecell',
    host: 'sms.8x8.com',
    call: 'POST /api/v1/subaccounts/sub%2F1/messages',
    authorization: 'Bearer the-key',
    fields: {
      destination: SMS.to,
      text: TEXT,
      source: 'Shop',
      encoding: 'AUTO',
      clientMessageId: SMS.ref,
      dlrCallbackUrl: SMS.callbackUrl,
    },
    accepts: { body: { umid: 'id-1', status: { code: 'QUEUED' } } },
    faults: [
      [
        { body: { umid: 'id-1', status: { code: 'REJECTED', description: 'Invalid' } } },
        { outcome: 'refused', detail: 'REJECTED: Invalid' },
      ],
      [
        { status: 401, body: { code: 1200, message: 'Unauthorised' } },
        { outcome: 'refused', detail: '1200: Unauthorised' },
      ],
    ],
  },
  {
    provider: 'kudosity',
    host: 'api.transmitsms.com',
    call: 'POST /send-sms.json',
    authorization: basic('the-key:the-secret'),
    fields: {
      message: TEXT,
      to: '447700900123',
      from: 'Shop',
      dlr_callback: SMS.callbackUrl,
      reply_callback: SMS.callbackUrl,
    },
    accepts: { body: { message_id: 'id-1', error: { code: 'SUCCESS', description: 'OK' } } },
    faults: [
      [
        { body: { error: { code: 'LEDGER_ERROR', description: 'No funds' } } },
        { outcome: 'refused', detail: 'LEDGER_ERROR: No funds' },
      ],
      [
        { body: { message_id: 7, fails: ['447700900123'], error: { code: 'SUCCESS' } } },
        { outcome: 'refused' },
      ],
      [
        {
          status: 400,
          body: { error: { code: 'RECIPIENTS_ERROR', description: { fails: [], optouts: [447700900123] } } },
        },
        { outcome: 'refused', hasOptedOut: true },
      ],
    ],
  },
  {
    provider: 'bulksms',
    host: 'api.bulksms.com',
    call: 'POST /v1/messages',
    authorization: basic('the-user:pass word&1'),
    fields: {
      to: SMS.to,
      from: 'Shop',
      body: TEXT,
      longMessageMaxParts: 10,
      userSuppliedId: '700080000123456789ab',
    },
    accepts: { status: 201, body: [{ id: 'id-1', status: { type: 'ACCEPTED' } }] },
    faults: [
      [
        { status: 201, body: [{ id: '1', status: { type: 'FAILED', subtype: 'BLOCKED' } }] },
        { outcome: 'refused', detail: 'FAILED: BLOCKED' },
      ],
      [
        { status: 201, body: [{ id: '1', userSuppliedId: 'another', status: { type: 'SENT' } }] },
        { outcome: 'refused' },
      ],
      [
        { status: 403, body: { title: 'Insufficient Credits' } },
        { outcome: 'refused', detail: 'Insufficient Credits' },
      ],
    ],
  },
  {
    provider: 'exotel',
    host: 'api.exotel.com',
    call: 'POST /v1/Accounts/AC12/Sms/send.json',
    authorization: basic('the-key:the-token'),
    fields: {
      From: 'Shop',
      To: SMS.to,
      Body: TEXT,
      EncodingType: 'unicode',
      StatusCallback: SMS.callbackUrl,
      CustomField: SMS.ref,
      DltEntityId: '1101',
    },
    accepts: { status: 202, body: { SMSMessage: { Sid: 'id-1', Status: 'something new' } } },
    faults: [
      [{ body: { SMSMessage: { Sid: '1', Status: 'failed-dnd' } } }, { outcome: 'refused' }],
      [
        { body: { RestException: { Code: 340, Message: 'No template' } } },
        { outcome: 'refused', detail: '340: No template' },
      ],
    ],
  },
] as const;

describe.each(CONTRACTS)('$provider', ({ provider, host, accepts, faults, ...request }) => {
  it("sends its gateway's request, with the customer's text unchanged", async () => {
    const { submission, seen } = await send(accountOf(provider), accepts);
    expect(seen).toEqual(request);
    expect(submission).toEqual({ outcome: 'accepted', id: 'id-1' });
    expect(SMS_ADAPTERS[provider].request(SMS, accountOf(provider)).url).toContain(`https://${host}/`);
  });

  it('reads its own errors, inside a 2xx too, and does not take a strange 200 for success', async () => {
    for (const [reply, expected] of faults)
      expect((await send(accountOf(provider), reply)).submission).toMatchObject(expected);
    expect((await send(accountOf(provider), { body: '<html>Welcome</html>' })).submission.outcome).toBe(
      'unknown',
    );
  });
});

it('follows regions, messaging services and the quirks of BulkSMS', () => {
  const request = (provider: SmsProviderName, sms: Partial<Sms>, region = '') =>
    SMS_ADAPTERS[provider].request({ ...SMS, ...sms }, { ...accountOf(provider), region });
  expect(request('wavecell', {}, 'uk').url).toContain('//sms.8x8.uk/');
  expect(request('exotel', { dltTemplate: '77' }, 'mumbai')).toMatchObject({
    url: expect.stringContaining('//api.in.exotel.com/'),
    body: expect.stringContaining('DltTemplateId=77'),
  });
  expect(request('vonage', { text: 'Plain' }).body).toContain('type=text');
  expect(request('twilio', { from: `MG${'0'.repeat(32)}` }).body).toContain('MessagingServiceSid=MG');
  expect(request('bulksms', { text: '{F0######}' }).body).not.toContain('{F0');
  expect(request('bulksms', {}).url).toMatch(/\?auto-unicode=true&deduplication-id=\d+$/);
  expect(request('bulksms', {}).url).toBe(request('bulksms', { text: 'A retry' }).url);
  expect(request('bulksms', {}).url).not.toBe(request('bulksms', { ref: 'another' }).url);
});

describe('a generic gateway', () => {
  const fields = 'n={to}\nmsg = {text}\npw={password}';
  const expected = { n: SMS.to, msg: TEXT, pw: 'pass word&1' };

  it('fills its fields in once, escaped for a form, JSON or a query', async () => {
    const form = await send(accountOf('generic', { fields }), {});
    expect(form.seen).toEqual({
      call: 'POST /send',
      authorization: basic('the-user:pass word&1'),
      fields: expected,
    });
    const json = await send(
      accountOf('replyx', { fields, format: 'post_json', auth: 'header', header: 'X-Key: k {apiKey}' }),
      {},
    );
    expect(json.seen).toEqual({ call: 'POST /send', fields: expected });
    expect(json.headers['x-key']).toBe('k the-key');
    const query = await send(
      accountOf('veltext', { fields, format: 'get_query', auth: 'fields', with_plus: false }),
      {},
    );
    expect(query.seen).toEqual({ call: 'GET /send', fields: {} });
    expect(Object.fromEntries(query.url.searchParams)).toEqual({ ...expected, v: '2', n: '447700900123' });
  });

  it('tests a 200 as it is told to, and keeps credentials out of what it reports', async () => {
    const byPath = accountOf('generic', {
      success_path: 'result.0.ok',
      success_text: 'true',
      id_path: 'result.0.id',
    });
    expect((await send(byPath, { body: { result: [{ ok: true, id: 9 }] } })).submission).toEqual({
      outcome: 'accepted',
      id: '9',
    });
    expect((await send(byPath, { body: { result: [{ ok: false }] } })).submission.outcome).toBe('refused');
    const byText = accountOf('generic', { success_text: 'OK' });
    expect((await send(byText, { body: 'OK 1' })).submission.outcome).toBe('accepted');
    expect((await send(byText, { body: 'ERR pw=pass+word%261 or pass word&1' })).submission).toEqual({
      outcome: 'refused',
      detail: 'HTTP 200: ERR pw=*** or ***',
    });
  });
});

it.each(SMS_PROVIDER_NAMES)(
  '%s is tried again only when the message certainly did not arrive',
  async (provider) => {
    const outcomeOf = async (reply: StandInReply) => (await send(accountOf(provider), reply)).submission;
    expect(await outcomeOf({ status: 429, headers: { 'retry-after': '40' } })).toMatchObject({
      outcome: 'deferred',
      waitSeconds: 40,
    });
    expect(await outcomeOf({ status: 503 })).toMatchObject({ outcome: 'deferred' });
    expect(await outcomeOf({ status: 401 })).toMatchObject({ outcome: 'refused' });
    for (const reply of ['drop', { status: 504 }, { body: 'x'.repeat(200_000) }] as const)
      expect(await outcomeOf(reply)).toMatchObject({ outcome: 'unknown' });

    const before = standIn.requests.length;
    expect(await outcomeOf({ status: 307, headers: { location: `${standIn.url}/moved` } })).toMatchObject({
      outcome: 'refused',
    });
    expect(standIn.requests).toHaveLength(before + 1);

    const stopped = await startHttpStandIn(() => ({}));
    await stopped.stop();
    expect(
      await sendSms({ outbound, apiUrl: stopped.url }, accountOf(provider, {}, stopped.url), SMS),
    ).toMatchObject({ outcome: 'deferred' });
  },
);

it.each(SMS_PROVIDER_NAMES)('%s calls a time-out after sending unknown', async (provider) => {
  answer = () => new Promise(() => {});
  const before = standIn.requests.length;
  // On a busy machine a short time-out can pass before the request has left.
  for (let timeoutMs = 100; standIn.requests.length === before; timeoutMs *= 2) {
    const submission = await sendSms({ outbound, apiUrl: standIn.url, timeoutMs }, accountOf(provider), SMS);
    if (standIn.requests.length > before)
      expect(submission).toMatchObject({ outcome: 'unknown', detail: expect.stringContaining('no reply') });
  }
});

describe('callbacks', () => {
  const callbackOf = (content: object): Callback => ({
    url: '',
    headers: {},
    form: Object(content),
    fields: Object(content),
    json: content,
  });
  const delivered = { kind: 'receipt', id: '7', state: 'delivered' };
  const failed = { kind: 'receipt', id: '7', state: 'failed' };
  const stop = { kind: 'reply', from: '44', text: 'STOP' };
  const eventType = 'outbound_message_status_changed';

  it.each([
    ['vonage', { messageId: '7', status: 'delivered' }, delivered],
    ['vonage', { messageId: '7', status: 'buffered' }, { state: 'pending' }],
    ['vonage', { messageId: '7', status: 'expired' }, failed],
    ['vonage', { msisdn: '44', text: 'STOP' }, stop],
    ['twilio', { MessageSid: '7', MessageStatus: 'delivered' }, delivered],
    [
      'twilio',
      { MessageSid: '7', MessageStatus: 'undelivered', ErrorCode: '21610' },
      { ...failed, hasOptedOut: true },
    ],
    ['twilio', { From: '44', Body: 'STOP' }, stop],
    ['wavecell', { eventType, payload: { umid: '7', status: { state: 'delivered' } } }, delivered],
    ['wavecell', { eventType, payload: { umid: '7', status: { state: 'rejected' } } }, failed],
    ['wavecell', { eventType: 'inbound_message_received', payload: { source: '44', body: 'STOP' } }, stop],
    ['kudosity', { message_id: '7', status: 'delivered' }, delivered],
    ['kudosity', { message_id: '7', status: 'hard-bounce' }, failed],
    ['kudosity', { mobile: '44', response: 'STOP' }, stop],
    ['bulksms', [{ id: '7', type: 'SENT', status: { type: 'DELIVERED' } }], delivered],
    ['bulksms', [{ id: '7', type: 'SENT', status: { type: 'FAILED' } }], failed],
    ['bulksms', [{ type: 'RECEIVED', from: '44', body: 'STOP' }], stop],
    ['exotel', { SmsSid: '7', Status: 'sent', DetailedStatus: 'DELIVERED_TO_HANDSET' }, delivered],
    ['exotel', { SmsSid: '7', Status: 'failed' }, failed],
    ['exotel', { From: '44', Body: 'STOP' }, stop],
    ['generic', { id: '7', status: 'DELIVRD' }, delivered],
    ['generic', { from: '44', text: 'STOP' }, stop],
  ] as const)('of %s are read: %j', (provider, content, report) => {
    expect(SMS_ADAPTERS[provider].reports(callbackOf(content))).toMatchObject([report]);
  });

  it("of Twilio must carry the account's signature of the address and the form", () => {
    const url = 'https://kerbside.example.com/callback?x=1';
    const signature = createHmac('sha1', 'the-auth').update(`${url}AoneBtwo`).digest('base64');
    const isSigned = (form: object, headers: Callback['headers']) =>
      SMS_ADAPTERS.twilio.isSigned?.({ ...callbackOf(form), url, headers }, accountOf('twilio'));
    expect(isSigned({ B: 'two', A: 'one' }, { 'x-twilio-signature': signature })).toBe(true);
    expect(isSigned({ B: 'too', A: 'one' }, { 'x-twilio-signature': signature })).toBe(false);
    expect(isSigned({ B: 'two', A: 'one' }, {})).toBe(false);
  });
});

describe("a user's address", () => {
  it('reaches this machine under no spelling or name, unless the operator allows it', async () => {
    const guarded = createOutbound();
    const { port } = new URL(standIn.url);
    answer = () => ({});
    const before = standIn.requests.length;
    for (const host of ['127.0.0.1', 'localhost', '2130706433', '0x7f.1', '[::ffff:127.0.0.1]']) {
      const submission = await sendSms(
        { outbound: guarded },
        accountOf('generic', {}, `http://${host}:${port}`),
        SMS,
      );
      expect(submission, host).toMatchObject({
        outcome: 'refused',
        detail: expect.stringContaining('private address'),
      });
    }
    expect(standIn.requests).toHaveLength(before);

    expect((await guarded.request(standIn.url)).status).toBe(200);
    expect((await outbound.request(`http://localhost:${port}`, { isUserUrl: true })).status).toBe(200);
    await guarded.close();
  });

  it('is public only outside every special range', () => {
    const special =
      '0.0.0.0 10.1.2.3 100.64.0.1 127.9.9.9 169.254.1.1 172.31.255.255 192.168.0.1 198.19.0.1 224.0.0.1 255.255.255.255';
    const specialV6 =
      ':: ::1 ::ffff:10.0.0.1 64:ff9b::a00:1 2001::1 2002:a00:1:: fc00::1 fe80::1 ff02::1 nonsense';
    expect(`${special} ${specialV6}`.split(' ').filter(isPublicAddress)).toEqual([]);
    expect(
      ['9.255.255.255', '100.128.0.0', '172.32.0.0', '223.255.255.255', '2a00::1'].every(isPublicAddress),
    ).toBe(true);
    expect(
      ['10.0.5.0/24', 'fd00::/8', '10.0.0.1', '10.0.0.0/33', 'host', '10.0.0.0/', ''].map(isNetwork),
    ).toEqual([true, true, true, false, false, false, false]);
  });
});
