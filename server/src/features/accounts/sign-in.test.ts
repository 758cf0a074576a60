import { randomUUID } from 'node:crypto';
import { startGoogleStandIn } from '@kerbside/tooling/google-stand-in';
import { type SmtpStandIn, startSmtpStandIn } from '@kerbside/tooling/smtp-stand-in';
import { generateKeyPair } from 'jose';
import { TOTP } from 'otpauth';
import { afterAll, describe, expect, it } from 'vitest';
import { createApiClient } from '../../testing/api-client';
import { useTestServer } from '../../testing/test-server';
import { readAccount } from '../credentials/read-account';
import { openSession } from '../credentials/sessions';
import { addPerson, fromNewAddress, PASSWORD } from './testing/test-person';
import { runUserCommand } from './user-commands';

const NEW_PASSWORD = 'Another-horse-8';
const INVALID_LINK = { status: 400, body: { message: 'The token has expired or it is invalid.' } };
const WRONG_CODE = { status: 422, body: { message: 'Invalid TFA token!' } };

let mailbox: SmtpStandIn;
let google: Awaited<ReturnType<typeof startGoogleStandIn>>;
afterAll(() => Promise.all([mailbox.stop(), google.stop()]));

const server = useTestServer({
  async settings() {
    [mailbox, google] = await Promise.all([startSmtpStandIn(), startGoogleStandIn()]);
    return {
      ...mailbox.settings,
      ...google.settings,
      TRUST_PROXY: '1',
      SIGNUP: 'open',
      STAFF_EMAIL_DOMAIN: 'staff.example.com',
      LEGACY_DASHBOARD_URL: 'https://old.example.com',
      LIVE_CHAT_URL: 'https://chat.example.com',
      ELASTICROUTE_URL: 'https://routes.example.com/login',
    };
  },
});

type Person = Awaited<ReturnType<typeof addPerson>>;
type Session = ReturnType<Person['sessionOf']>;

const tokenIn = (link = '') => link.split(/[/=]/).at(-1);
const mailedToken = async (email: string, subject: RegExp) =>
  tokenIn((await mailbox.take(email, subject)).link);
const dumpOf = async (table: string) =>
  JSON.stringify((await server.services.database.pool.query(`select * from ${table}`)).rows);

async function resetToken({ email, post }: Person) {
  await post('/password/forgot', { email });
  return mailedToken(email, /Reset/);
}

async function loginToken({ email, post }: Person) {
  await post('/login/link', { email });
  return mailedToken(email, /link to sign in/);
}

async function confirmEmail({ email }: Person, { api }: Session) {
  await api.post('/profile/verify_email/link');
  await api.post('/profile/verify_email', { data: { token: await mailedToken(email, /Confirm/) } });
}

async function personWithMfa() {
  const person = await addPerson(server);
  const session = await person.signIn();
  const begun = await session.api.post(
    '/profile/mfa',
    { data: { current_password: PASSWORD } },
    { 'idempotency-key': 'one' },
  );
  const { secret } = begun.body.data;
  const codeNow = () => new TOTP({ secret }).generate({ timestamp: server.services.clock().getTime() });
  const firstCode = codeNow();
  const { body } = await session.api.post('/profile/mfa/confirm', { data: { code: firstCode } });
  const verify = async (code: string, path = '/mfa/verify') =>
    person.post(path, { token: (await person.login()).body.token, code });
  return { ...person, session, secret, codeNow, firstCode, verify, recoveryCodes: body.data.recovery_codes };
}

describe('guessing', () => {
  it('stops one address after 10 failures, alike with and without an account, and nobody else', async () => {
    const person = await addPerson(server);
    const guess = async (email: string) => {
      const visitor = createApiClient(server.url, fromNewAddress());
      const tries = Array.from({ length: 12 }, () =>
        visitor.post('/login', { email, password: 'Wrong-horse-7' }),
      );
      const statuses = (await Promise.all(tries)).map(({ status }) => status).sort();
      const { status, headers } = await visitor.post('/login', { email, password: PASSWORD });
      return { statuses, status, saysWhen: headers.has('retry-after') };
    };
    const known = await guess(person.email);
    expect(known).toEqual({ statuses: [...Array(10).fill(401), 429, 429], status: 429, saysWhen: true });
    expect(await guess('nobody@example.com')).toEqual(known);
    expect((await person.login()).status).toBe(200);
  });

  it('stops every address after 100 failures, until the hour is over or the password is new', async () => {
    const person = await addPerson(server);
    const wrong = { email: person.email, password: 'Wrong-horse-7' };
    await Promise.all(
      Array.from({ length: 100 }, () => server.anonymous.post('/login', wrong, fromNewAddress())),
    );
    expect((await person.login()).status).toBe(429);
    server.passSeconds(3601);
    expect((await person.login()).status).toBe(200);

    for (let tries = 0; tries < 10; tries++) await person.login('Wrong-horse-7');
    expect((await person.login()).status).toBe(429);
    await runUserCommand(server.services, {
      action: 'reset-password',
      email: person.email,
      password: NEW_PASSWORD,
    });
    expect((await person.login(NEW_PASSWORD)).status).toBe(200);
  });

  it('counts an IPv6 network as one address', async () => {
    const ask = (host: number) =>
      server.anonymous.post(
        '/password/forgot',
        { data: {} },
        { 'x-forwarded-for': `2001:db8:ffff:1::${host}` },
      );
    for (let host = 1; host <= 30; host++) expect((await ask(host)).status).toBe(422);
    expect((await ask(31)).status).toBe(429);
  });
});

describe('a mailed link', () => {
  it('resets a password once, and ends every session and socket', async () => {
    const person = await addPerson(server);
    const session = await person.signIn();
    const socket = await session.listen();
    const token = await resetToken(person);
    expect(await dumpOf('account_tokens')).not.toContain(token);

    expect((await person.post('/password/reset', { token, password: 'weak' })).body.errors[0].field).toBe(
      'password',
    );
    expect((await person.post('/password/reset', { token, password: NEW_PASSWORD })).status).toBe(204);
    expect(await person.post('/password/reset', { token, password: PASSWORD })).toMatchObject(INVALID_LINK);
    expect([await socket.closeCode, await session.isAlive()]).toEqual([4401, false]);
    expect([(await person.login()).status, (await person.login(NEW_PASSWORD)).status]).toEqual([401, 200]);
    await mailbox.take(person.email, /password was changed/);
  });

  it('shuts out whoever registered an address that they never confirmed', async () => {
    const person = await addPerson(server);
    const registrant = await person.signIn();
    const claims = { sub: randomUUID(), email: 'registrant@gmail.com' };
    const data = { credential: await google.idToken(claims), current_password: PASSWORD };
    expect((await registrant.api.post('/profile/google', { data })).status).toBe(204);

    const { body } = await person.post('/login/token', { token: await loginToken(person) });
    expect((await person.sessionOf(body).api.get('/user')).body.data).toMatchObject({
      is_email_verified: true,
      has_password: false,
      has_google: false,
    });
    expect([await registrant.isAlive(), (await person.login()).status]).toEqual([false, 401]);
  });

  it('leaves no session to a sign-in that was under way when the password or second factor changed', async () => {
    const person = await addPerson(server);
    const { signIn } = await readAccount(server.services, person.id);
    await person.post('/password/reset', { token: await resetToken(person), password: NEW_PASSWORD });
    await expect(openSession(server.services, signIn)).rejects.toMatchObject({ code: 'conflict' });

    const guarded = (await readAccount(server.services, (await personWithMfa()).id)).signIn;
    const beforeMfa = { ...guarded, proved: { ...guarded.proved, has_mfa: false } };
    await expect(openSession(server.services, beforeMfa)).rejects.toMatchObject({ code: 'conflict' });
  });

  it('is refused for an address that cannot be stored', async () => {
    const { post } = await addPerson(server);
    for (const email of ['\ud800@example.com', '\0@example.com'])
      expect((await post('/password/forgot', { email })).body.errors).toMatchObject([{ field: 'email' }]);
  });

  it('points at the installation, whatever host the request named, and goes to no stranger', async () => {
    const { email } = await addPerson(server);
    const ask = (address: string) =>
      server.anonymous.post(
        '/password/forgot',
        { data: { email: address } },
        { 'x-forwarded-host': 'other.example.com' },
      );
    const replies = [await ask('stranger@example.com'), await ask(email)];
    expect(replies.map(({ status }) => status)).toEqual([204, 204]);
    expect((await mailbox.take(email, /Reset/)).link).toContain(`${server.url}/#/reset_password/`);
    expect(mailbox.unread.flatMap((mail) => mail.recipients)).not.toContain('stranger@example.com');
  });

  it('goes to one address five times an hour, alike with and without an account', async () => {
    for (const email of [(await addPerson(server)).email, 'nobody@example.com']) {
      const ask = () => server.anonymous.post('/login/link', { data: { email } }, fromNewAddress());
      const replies = await Promise.all(Array.from({ length: 6 }, ask));
      expect(replies.map(({ status }) => status).sort()).toEqual([204, 204, 204, 204, 204, 429]);
    }
  });

  it('serves one purpose, gives way to a newer one, and expires', async () => {
    const person = await addPerson(server);
    await confirmEmail(person, await person.signIn());
    const [older, reset, login] = [
      await resetToken(person),
      await resetToken(person),
      await loginToken(person),
    ];
    const check = (token: unknown) => person.post('/password/reset/check', { token });
    for (const token of [older, login]) expect(await check(token)).toMatchObject(INVALID_LINK);
    expect(await person.post('/login/token', { token: reset })).toMatchObject(INVALID_LINK);
    expect(await person.post('/mfa/verify', { token: login, code: '123456' })).toMatchObject(INVALID_LINK);
    expect((await check(reset)).body.data.email).toBe(person.email);

    expect(await person.sessionOf((await person.post('/login/token', { token: login })).body).isAlive()).toBe(
      true,
    );
    expect(await person.post('/login/token', { token: login })).toMatchObject(INVALID_LINK);
    expect([(await person.login()).status, (await check(reset)).status]).toEqual([200, 200]);
    server.passSeconds(30 * 60 + 1);
    expect(await check(reset)).toMatchObject(INVALID_LINK);
  });

  it('changes an address only when its own user opens it, and tells the old one', async () => {
    const [person, other] = [await addPerson(server), await addPerson(server)];
    const { api } = await person.signIn();
    const oldReset = await resetToken(person);
    const change = (email: string) => api.put('/user', { data: { email, current_password: PASSWORD } });
    const email = `${randomUUID()}@example.com`;
    expect((await change(other.email)).status).toBe(200);
    expect((await change(email)).body.data).toMatchObject({ email: person.email, pending_email: email });

    const data = { token: await mailedToken(email, /Confirm/) };
    expect(mailbox.unread.flatMap((mail) => mail.recipients)).not.toContain(other.email);
    expect(await (await other.signIn()).api.post('/profile/verify_email', { data })).toMatchObject(
      INVALID_LINK,
    );
    await api.post('/profile/verify_email', { data });
    expect((await api.get('/user')).body.data).toMatchObject({
      email,
      pending_email: null,
      is_email_verified: true,
    });
    expect(await person.post('/password/reset/check', { token: oldReset })).toMatchObject(INVALID_LINK);
    await mailbox.take(person.email, /address was changed/);
  });
});

describe('a second factor', () => {
  it('stands behind the password, a sign-in link and a reset, with a token that opens nothing else', async () => {
    const person = await personWithMfa();
    const byLink = await person.post('/login/token', { token: await loginToken(person) });
    await person.post('/password/reset', { token: await resetToken(person), password: NEW_PASSWORD });
    const pending = (await person.login(NEW_PASSWORD)).body;
    for (const body of [byLink.body, pending]) expect(body).toEqual({ mfa: true, token: expect.any(String) });
    expect(await person.sessionOf(pending).isAlive()).toBe(false);

    server.passSeconds(30);
    const verify = () => person.post('/mfa/verify', { token: pending.token, code: person.codeNow() });
    expect(await person.sessionOf((await verify()).body).isAlive()).toBe(true);
    server.passSeconds(30);
    expect(await verify()).toMatchObject(INVALID_LINK);
  });

  it('takes no code twice, and no more than 10 wrong ones', async () => {
    const person = await personWithMfa();
    const [recoveryCode, spare] = person.recoveryCodes;
    expect(await person.verify(person.firstCode)).toMatchObject(WRONG_CODE);
    expect((await person.verify(recoveryCode.toUpperCase())).status).toBe(200);
    for (let tries = 0; tries < 9; tries++)
      expect(await person.verify(recoveryCode)).toMatchObject(WRONG_CODE);
    expect((await person.verify(spare)).status).toBe(429);
    expect((await person.session.api.get('/user')).body.data.recovery_codes_left).toBe(9);
    await mailbox.take(person.email, /recovery code was used/);
  });

  it('is stored sealed, and its recovery codes hashed', async () => {
    const { secret, recoveryCodes } = await personWithMfa();
    const stored = ((await dumpOf('second_factors')) + (await dumpOf('idempotency_keys'))).toUpperCase();
    expect(recoveryCodes).toHaveLength(10);
    for (const text of [secret, recoveryCodes[0], recoveryCodes[0].replaceAll('-', '')])
      expect(stored).not.toContain(text.toUpperCase());
  });

  it('is replaced, renewed or removed only with the password and a code', async () => {
    const { session, recoveryCodes, verify, login } = await personWithMfa();
    const call = (path: string, code: string, current_password = PASSWORD) =>
      session.api.post(`/profile/mfa${path}`, { data: { current_password, code } });
    expect((await call('', '')).status).toBe(409);
    expect((await call('/remove', recoveryCodes[0], 'Wrong-horse-7')).body.errors[0].field).toBe(
      'current_password',
    );
    expect(await call('/remove', 'not-a-code')).toMatchObject(WRONG_CODE);

    const renewed = (await call('/recovery_codes', recoveryCodes[0])).body.data.recovery_codes;
    expect(await verify(recoveryCodes[1])).toMatchObject(WRONG_CODE);
    expect((await call('/remove', renewed[0])).status).toBe(204);
    expect((await login()).body.mfa).toBeUndefined();
  });

  it("gives way, with the lost phone's session, to a recovery code or the operator", async () => {
    const [byCode, byOperator] = [await personWithMfa(), await personWithMfa()];
    expect((await byCode.verify(byCode.recoveryCodes[0], '/mfa/remove')).status).toBe(200);
    await runUserCommand(server.services, { action: 'remove-mfa', email: byOperator.email });
    for (const person of [byCode, byOperator]) {
      expect(await person.session.isAlive()).toBe(false);
      expect(await (await person.signIn()).isAlive()).toBe(true);
    }
  });
});

describe('Google sign-in', () => {
  const send = (credential: string, fields = {}) =>
    server.anonymous.post('/auth/google', { data: { credential, ...fields } });
  const login = async (claims: object, fields = {}) => send(await google.idToken(claims), fields);
  const clientOf = ({ body }) => createApiClient(server.url, { authorization: `Bearer ${body.token}` });

  it('registers only when asked, then knows the user by subject, and wants a fresh sign-in for a first password', async () => {
    const claims = { sub: randomUUID(), email: `${randomUUID()}@gmail.com`, given_name: 'Gail' };
    expect((await login(claims)).status).toBe(401);
    await login(claims, { sign_up: { time_zone: 'Europe/Vaduz' } });
    const api = clientOf(await login({ ...claims, email: 'renamed@gmail.com' }));
    expect((await api.get('/profile')).body.data).toMatchObject({ name: 'Gail', email: claims.email });

    server.passSeconds(601);
    expect((await api.put('/user', { data: { password: PASSWORD } })).status).toBe(403);
    server.passSeconds(-601);
    expect((await api.put('/user', { data: { password: PASSWORD } })).body.data.has_password).toBe(true);
  });

  it("refuses a token that is another site's, not Google's, old, or used", async () => {
    const claims = { sub: randomUUID(), email: `${randomUUID()}@gmail.com` };
    const used = await google.idToken(claims);
    expect((await send(used, { sign_up: {} })).status).toBe(200);
    const refused = [
      used,
      await google.idToken({ ...claims, aud: 'another-site' }),
      await google.idToken({ ...claims, iss: 'https://example.com' }),
      await google.idToken({ ...claims, iat: 1000 }),
      await google.idToken({ ...claims, exp: undefined }),
      await google.idToken(claims, (await generateKeyPair('RS256')).privateKey),
      'not a token',
    ];
    for (const token of refused) expect((await send(token)).body.message).toBe('Invalid Credentials!');
  });

  it('joins an account by its address only when both sides have proved it', async () => {
    const person = await addPerson(server);
    const claims = { sub: randomUUID(), email: person.email };
    expect((await login({ ...claims, hd: 'example.com' })).status).toBe(401);
    await confirmEmail(person, await person.signIn());
    expect((await login(claims)).status).toBe(401);
    expect((await login({ ...claims, hd: 'example.com', email_verified: false })).status).toBe(401);
    const api = clientOf(await login({ ...claims, hd: 'example.com' }));
    expect((await api.get('/profile')).body.data.id).toBe(person.id);
  });

  it('is connected and disconnected with the password, and does not pass a second factor', async () => {
    const { session } = await personWithMfa();
    const claims = { sub: randomUUID(), email: 'elsewhere@gmail.com' };
    const data = { credential: await google.idToken(claims), current_password: PASSWORD };
    expect(
      (await session.api.post('/profile/google', { data: { ...data, current_password: '' } })).status,
    ).toBe(422);
    await session.api.post('/profile/google', { data });
    expect((await login(claims)).body.mfa).toBe(true);
    await session.api.post('/profile/google/disconnect', { data });
    expect((await login(claims)).status).toBe(401);
  });
});

it('registers only with a reCAPTCHA answer given on this site, once, and mails a link to confirm', async () => {
  const email = `${randomUUID()}@example.com`;
  const data = { first_name: 'Test', last_name: 'Owner', email, password: PASSWORD };
  const signUp = (answer?: string) =>
    server.anonymous.post('/sign_up', { data, 'g-recaptcha-response': answer });
  const good = google.solveRecaptcha(new URL(server.url).hostname);
  expect((await signUp(good)).status).toBe(201);
  for (const answer of [undefined, good, 'unanswered', google.solveRecaptcha('other.example.com')])
    expect((await signUp(answer)).body).toEqual({ code: 'recaptcha_error', message: 'Recaptcha Error.' });
  await mailbox.take(email, /Confirm/);
});

it('makes staff of a confirmed address only, and sends others who are flagged to the legacy dashboard', async () => {
  const person = await addPerson(server, 'staff.example.com');
  const session = await person.signIn();
  const profile = async () => (await session.api.get('/profile')).body.data;
  expect(await profile()).toMatchObject({
    is_staff: false,
    legacy_dashboard_url: null,
    live_chat_url: 'https://chat.example.com',
    elasticroute_url: 'https://routes.example.com/login',
  });
  await runUserCommand(server.services, { action: 'dashboard', email: person.email, version: '2' });
  expect((await profile()).legacy_dashboard_url).toBe('https://old.example.com');

  await confirmEmail(person, session);
  expect(await profile()).toMatchObject({ is_staff: true, legacy_dashboard_url: null });
  expect((await session.refresh({ organisation_id: (await server.newOrganisation()).id })).status).toBe(404);
});
