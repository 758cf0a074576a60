import { randomUUID } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { useTestServer } from '../../testing/test-server';

const server = useTestServer();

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

  it('ends after 30 idle days', async () => {
    const tokens = (await signUp()).body.data;
    server.passSeconds(30 * 24 * 3600 + 1);
    expect((await refresh(tokens.refresh_token)).status).toBe(401);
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
