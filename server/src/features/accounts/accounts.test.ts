import { randomUUID } from 'node:crypto';
import sharp from 'sharp';
import { describe, expect, it, onTestFinished } from 'vitest';
import { systemClock } from '../../platform/clock';
import { loadInstallationSecret } from '../../platform/installation-secret';
import { openServices } from '../../platform/open-services';
import { startServer } from '../../start-server';
import { createApiClient } from '../../testing/api-client';
import { listen } from '../../testing/live-client';
import { useTestServer } from '../../testing/test-server';
import { announceRights, endMemberSessions } from '../credentials/members';
import { accounts } from './accounts';
import { addPerson, PASSWORD } from './testing/test-person';
import { runUserCommand } from './user-commands';

const server = useTestServer();

const DAY_SECONDS = 24 * 3600;
const COOKIE_SESSION = { 'x-session': 'cookie' };
const THROUGH_PROXY = { 'x-forwarded-for': '203.0.113.9' };

const newAccount = (fields = {}) => ({
  first_name: 'Test',
  last_name: 'Owner',
  email: `${randomUUID()}@example.com`,
  password: 'Correct-horse-7',
  ...fields,
});
const signUp = (data = newAccount(), headers = {}) => server.anonymous.post('/sign_up', { data }, headers);
const profile = (token: string) => server.anonymous.get('/profile', { authorization: `Bearer ${token}` });
const refresh = (refresh_token: string, fields = {}) =>
  server.anonymous.post('/login/token/refresh', { data: { refresh_token, ...fields } });

describe('signing up', () => {
  it('closes after the first organisation where the installation is not local', async () => {
    const offered = async (headers = {}) => (await server.anonymous.get('/installation', headers)).body.data;
    expect(await offered(THROUGH_PROXY)).toMatchObject({ sign_up_open: true, demo_enabled: false });

    const racers = await Promise.all([1, 2].map(() => signUp(newAccount(), THROUGH_PROXY)));
    expect(racers.map(({ status }) => status).sort()).toEqual([201, 403]);
    expect(await offered(THROUGH_PROXY)).toMatchObject({ sign_up_open: false });
    expect(await offered()).toMatchObject({ sign_up_open: true, demo_enabled: true });
  });

  it('makes an owner on the Advanced plan with no vehicle limit', async () => {
    const { body } = await signUp(
      newAccount({ company_name: 'Test Couriers', time_zone: 'Europe/Vaduz', country: 'li' }),
    );
    expect((await profile(body.data.token)).body.data).toMatchObject({
      name: 'Test Owner',
      role: 'owner',
      plan: 'advanced',
      limits: { vehicles: null },
      permissions: { jobs: { create: true }, billing: { manage: true } },
      current_organization: {
        name: 'Test Couriers',
        time_zone: 'Europe/Vaduz',
        country: 'LI',
        currency: 'CHF',
      },
    });
  });

  it('names each field that is wrong', async () => {
    const { status, body } = await signUp(
      newAccount({ first_name: ' ', email: 'nobody', password: 'password', time_zone: 'Mars' }),
    );
    expect(status).toBe(422);
    expect(body.errors.map(({ field }) => field)).toEqual(['first_name', 'email', 'password', 'time_zone']);
    expect(body.errors[0].codes).toEqual(['cannot be blank']);
  });

  it('refuses an email that is taken, in any case', async () => {
    const account = newAccount();
    await signUp(account);
    const { body } = await signUp({ ...account, email: account.email.toUpperCase() });
    expect(body.errors).toEqual([
      { field: 'email', codes: ['is already taken'], message: 'Email is already taken.' },
    ]);
  });
});

describe('signing in', () => {
  it('takes credentials bare or under data', async () => {
    const account = newAccount();
    await signUp(account);
    for (const credentials of [account, { data: account }]) {
      const { body } = await server.anonymous.post('/login', credentials);
      expect((await profile(body.token)).body.data.email).toBe(account.email);
    }
  });

  it('answers a wrong password and an unknown email alike', async () => {
    const account = newAccount();
    await signUp(account);
    const wrong = await server.anonymous.post('/login', { ...account, password: 'Wrong-horse-7' });
    expect(wrong).toMatchObject({ status: 401, body: { message: 'Invalid Credentials!' } });
    expect((await server.anonymous.post('/login', newAccount())).body).toEqual(wrong.body);
  });

  it('takes an API key', async () => {
    const { id, apiKey } = await server.newOrganisation();
    const { body } = await server.anonymous.post('/login', { api_key: apiKey });
    expect((await profile(body.token)).body.data.current_organization.id).toBe(id);
    expect((await server.anonymous.post('/login', { api_key: 'wrong' })).status).toBe(401);
  });
});

describe('a session', () => {
  it('outlives its access token by refreshing', async () => {
    const tokens = (await signUp()).body.data;
    server.passSeconds(3601);
    expect((await profile(tokens.token)).body.code).toBe('token_expired');
    expect((await profile((await refresh(tokens.refresh_token)).body.token)).status).toBe(200);
  });

  it('accepts the previous refresh token for 30 s, and ends if it comes back later', async () => {
    const first = (await signUp()).body.data;
    const second = (await refresh(first.refresh_token)).body;
    expect(second.refresh_token).not.toBe(first.refresh_token);
    expect((await refresh(first.refresh_token)).body.refresh_token).toBe(second.refresh_token);

    server.passSeconds(31);
    expect((await refresh(first.refresh_token)).body.message).toBe('Session Expired!');
    expect((await refresh(second.refresh_token)).status).toBe(401);
    expect((await profile(second.token)).status).toBe(401);
  });

  it('ends after 7 idle days, and after 30 however busy', async () => {
    const idle = (await signUp()).body.data;
    server.passSeconds(7 * DAY_SECONDS + 1);
    expect((await refresh(idle.refresh_token)).status).toBe(401);

    let busy = (await signUp()).body.data;
    for (let turn = 0; turn < 5; turn++) {
      server.passSeconds(6 * DAY_SECONDS - 60);
      busy = (await refresh(busy.refresh_token)).body;
    }
    expect((await profile(busy.token)).status).toBe(200);
    server.passSeconds(301);
    expect([(await profile(busy.token)).status, (await refresh(busy.refresh_token)).status]).toEqual([
      401, 401,
    ]);
  });

  it('takes neither token in place of the other, nor an altered one', async () => {
    const tokens = (await signUp()).body.data;
    expect((await profile(tokens.refresh_token)).status).toBe(401);
    expect((await refresh(tokens.token)).status).toBe(401);
    expect((await refresh(tokens.refresh_token.replace('.1.', '.2.'))).status).toBe(401);
    expect((await refresh(tokens.refresh_token)).status).toBe(200);
  });

  it("does not open an organisation that is not the user's", async () => {
    const [tokens, other] = [(await signUp()).body.data, await server.newOrganisation()];
    expect((await refresh(tokens.refresh_token, { organisation_id: other.id })).status).toBe(404);
  });

  it("keeps the dashboard's refresh token in a cookie that scripts cannot read, until sign-out", async () => {
    const { body, headers } = await signUp(newAccount(), COOKIE_SESSION);
    expect(body.data).toEqual({ token: expect.any(String) });
    expect(headers.get('set-cookie')).toMatch(/HttpOnly; SameSite=Strict/);
    const cookie = headers.get('set-cookie').split(';')[0];
    const post = (path: string, extra = {}) => server.anonymous.post(path, undefined, { cookie, ...extra });

    expect((await post('/login/token/refresh')).status).toBe(401);
    expect((await post('/login/token/refresh', COOKIE_SESSION)).body).toEqual({ token: expect.any(String) });
    expect((await post('/logout', COOKIE_SESSION)).headers.get('set-cookie')).toMatch(/^kerbside_refresh=;/);
    expect((await post('/login/token/refresh', COOKIE_SESSION)).status).toBe(401);
    expect((await profile(body.data.token)).status).toBe(401);
  });
});

describe('the dashboard', () => {
  it('cannot trade its access token for the refresh token, as other clients can', async () => {
    const ask = ({ token }) =>
      server.anonymous.get('/profile/refresh_token', { authorization: `Bearer ${token}` });
    const tokens = (await signUp()).body.data;
    expect((await ask(tokens)).body).toEqual({ refresh_token: tokens.refresh_token });
    expect((await ask((await signUp(newAccount(), COOKIE_SESSION)).body.data)).status).toBe(403);
  });

  it('is told without an error that it has no cookie', async () => {
    expect((await server.anonymous.post('/login/token/refresh', {}, COOKIE_SESSION)).status).toBe(204);
  });

  it("alone may use the cookie or a user's socket, not another origin's page", async () => {
    const person = await addPerson(server);
    const { token } = await person.signIn();
    const login = (origin: string) =>
      server.anonymous.post(
        '/login',
        { email: person.email, password: PASSWORD },
        { ...COOKIE_SESSION, origin },
      );
    expect((await login(server.url)).status).toBe(200);
    for (const origin of ['https://other.example.com', 'null']) {
      expect((await login(origin)).status).toBe(403);
      expect(await (await listen(server.url, 'user', token, origin)).closeCode).toBe(4401);
    }
  });
});

describe('an open socket', () => {
  it("closes at sign-out, while the user's other sessions hear on", async () => {
    const person = await addPerson(server);
    const [leaving, staying] = [await person.signIn(), await person.signIn()];
    const [closing, open] = [await leaving.listen(), await staying.listen()];
    await leaving.signOut();
    expect([await closing.closeCode, closing.events]).toEqual([4401, []]);
    await open.heard({ tag: 'Profile' });
  });

  it('is opened afresh when its rights change, and closed when they end', async () => {
    const organisation = await server.newOrganisation();
    const member = await organisation.addMember({ role: 'manager' });
    const before = await member.listen();
    await organisation.inTenant(async (tx) => {
      await tx.db
        .updateTable('memberships')
        .set({ role: 'customer' })
        .where('user_id', '=', member.id)
        .execute();
      announceRights(tx, member.id);
    });
    expect(await before.closeCode).toBe(1012);

    const after = await member.listen();
    await organisation.inTenant((tx) => endMemberSessions(tx, member.id));
    expect([await after.closeCode, (await member.api.get('/profile')).status]).toEqual([4401, 401]);
  });

  // The embedded database admits one process.
  it.runIf(process.env.TEST_DATABASE_URL)(
    'closes in another server, which shares the count of failures too',
    async () => {
      const { config, log } = server.services;
      const other = await startServer(await openServices({ config, log, clock: systemClock }, [accounts]), [
        accounts,
      ]);
      onTestFinished(other.close);
      const person = await addPerson(server);
      const session = await person.signIn();
      const socket = await session.listen(other.url);
      await session.signOut();
      expect(await socket.closeCode).toBe(4401);

      for (let tries = 0; tries < 10; tries++) await person.login('Wrong-horse-7');
      const there = await createApiClient(other.url).post('/login', {
        email: person.email,
        password: PASSWORD,
      });
      expect(there.status).toBe(429);
    },
  );
});

describe("a user's own account", () => {
  async function join(userId: string, password_strength: 'standard' | 'strong' = 'standard') {
    const organisation = await server.newOrganisation();
    await organisation.inTenant(async ({ db, now }) => {
      await db
        .insertInto('memberships')
        .values({ user_id: userId, role: 'manager', created_at: now })
        .execute();
      await db.updateTable('organisations').set({ password_strength }).execute();
    });
    return organisation;
  }

  it("shows in the profile, with every field of the specification's", async () => {
    const { api } = await (await addPerson(server)).signIn();
    const photo = await sharp({ create: { width: 400, height: 300, channels: 3, background: 'teal' } })
      .jpeg()
      .toBuffer();
    await api.put('/user', {
      data: {
        username: 'sam',
        bio: '<b>Early shift</b>',
        image: `data:image/jpeg;base64,${photo.toString('base64')}`,
      },
    });
    await api.put('/user', { data: { first_name: 'Sam' } });

    const { data } = (await api.get('/profile')).body;
    expect(data).toMatchObject({
      name: 'Sam Owner',
      username: 'sam',
      bio: '<b>Early shift</b>',
      legacy: false,
    });
    expect(await sharp(Buffer.from(data.image.split(',')[1], 'base64')).metadata()).toMatchObject({
      format: 'webp',
      width: 96,
    });
    const specified =
      `role account_type email permissions features job_table_columns use_custom_label job_headers
      job_item_headers collection_headers collection_item_headers`.split(/\s+/);
    expect(Object.keys(data)).toEqual(expect.arrayContaining(specified));

    for (const image of ['javascript:alert(1)', `data:image/svg+xml;base64,${btoa('<svg/>')}`])
      expect((await api.put('/user', { data: { image } })).body.errors[0].field).toBe('image');
  });

  it("changes its password with the old one, to its strictest organisation's rule, and ends other sessions", async () => {
    const person = await addPerson(server);
    const [here, elsewhere] = [await person.signIn(), await person.signIn()];
    const socket = await elsewhere.listen();
    await join(person.id, 'strong');
    const change = (password: string, current_password = PASSWORD) =>
      here.api.put('/user', { data: { password, current_password } });

    expect((await change('Another-horse-8', '')).body.errors[0].field).toBe('current_password');
    expect((await change('Another8')).body.message).toMatch(/^Use 12 to 128 characters/);
    expect((await change('Another-horse-8')).status).toBe(200);
    expect([await here.isAlive(), await elsewhere.isAlive(), await socket.closeCode]).toEqual([
      true,
      false,
      4401,
    ]);
    const { rows } = await server.services.database.pool.query(
      'select password_hash from users where id = $1',
      [person.id],
    );
    expect(rows[0].password_hash).toMatch(/^\$argon2id\$v=19\$m=19456,t=2,p=1\$/);
  });

  it('is beyond an API key, and a token had for one', async () => {
    const person = await addPerson(server);
    const other = await join(person.id);
    const byToken = person.sessionOf((await person.post('/login', { api_key: person.apiKey })).body);
    for (const api of [createApiClient(server.url, { 'x-api-key': person.apiKey }), byToken.api]) {
      const change = await api.put('/user', {
        data: { email: 'new@example.com', current_password: PASSWORD },
      });
      expect([change.status, (await api.get('/profile/organizations')).status]).toEqual([403, 403]);
      expect((await api.put('/user', { data: { first_name: 'Renamed' } })).status).toBe(403);
    }
    expect((await byToken.refresh({ organisation_id: other.id })).status).toBe(404);
  });

  it("lists and ends its sessions, and nobody else's", async () => {
    const [person, stranger] = [await addPerson(server), await (await addPerson(server)).signIn()];
    const [first, second, third] = [await person.signIn(), await person.signIn(), await person.signIn()];
    const { data } = (await first.api.get('/profile/sessions')).body;
    expect(data.map(({ is_current }) => is_current)).toEqual([false, false, true]);

    expect((await stranger.api.delete(`/profile/sessions/${data[0].id}`)).status).toBe(404);
    await first.api.delete(`/profile/sessions/${data[0].id}`);
    expect([await second.isAlive(), await third.isAlive()]).toEqual([true, false]);
    await first.api.delete('/profile/sessions');
    expect([await first.isAlive(), await second.isAlive()]).toEqual([true, false]);
  });

  it('switches and leaves organisations, but never leaves one without an owner', async () => {
    const person = await addPerson(server);
    const other = await join(person.id);
    const first = await person.signIn();
    const switched = person.sessionOf((await first.refresh({ organisation_id: other.id })).body);
    expect((await profile(switched.token)).body.data).toMatchObject({
      role: 'manager',
      current_organization: { id: other.id },
    });
    expect((await first.api.get('/profile/organizations')).body.data).toHaveLength(2);

    const leave = async (id: string) => (await first.api.delete(`/profile/organizations/${id}`)).status;
    expect([await leave(person.organisationId), await leave(other.id), await leave(other.id)]).toEqual([
      409, 204, 404,
    ]);
    expect(await switched.isAlive()).toBe(false);
    expect((await profile((await switched.refresh()).body.token)).body.data.role).toBe('owner');
  });

  it("is recovered without mail by the operator's links", async () => {
    const { email, post, login, sessionOf } = await addPerson(server);
    expect((await post('/password/forgot', { email })).body.message).toMatch(/sends no email/);
    const printedToken = async (action: string) =>
      Object(await runUserCommand(server.services, { action, email }))
        .link.split(/[/=]/)
        .at(-1);

    expect(
      await sessionOf(
        (await post('/login/token', { token: await printedToken('login-link') })).body,
      ).isAlive(),
    ).toBe(true);
    await post('/password/reset', {
      token: await printedToken('reset-password'),
      password: 'Another-horse-8',
    });
    expect((await login('Another-horse-8')).status).toBe(200);
    await expect(
      runUserCommand(server.services, { action: 'login-link', email: 'nobody@example.com' }),
    ).rejects.toThrow('No user has');
  });
});

it("keeps the installation's secret locked with a key from outside the database, which can change", async () => {
  const { database } = server.services;
  const load = (secretKey?: string, oldSecretKey?: string) =>
    loadInstallationSecret(database, { secretKey, oldSecretKey });
  const secret = await load();
  expect(await load('first')).toBe(secret);
  expect(
    JSON.stringify((await database.pool.query('select value from installation_secrets')).rows),
  ).not.toContain(secret);
  for (const key of [undefined, 'second']) await expect(load(key)).rejects.toThrow('SECRET_KEY must be');
  expect([await load('second', 'first'), await load(undefined, 'second'), await load()]).toEqual([
    secret,
    secret,
    secret,
  ]);
});
