import { HttpResponse, http } from 'msw';
import { setupServer } from 'msw/node';
import { api, createStore } from '../api';
import {
  getAccessToken,
  refreshSession,
  shareSessionWithTabs,
  startSession,
  switchOrganisation,
} from './session';
import { endSession, keepScreenOnExpiry, state } from './session-state';

const server = setupServer();
beforeAll(() => server.listen({ onUnhandledRequest: 'error' }));
afterAll(() => server.close());
afterEach(() => {
  server.resetHandlers();
  endSession('ended');
});

function makeToken(name: string, lifeSeconds: number, iat = Math.floor(Date.now() / 1000), claims = {}) {
  const payload = { iat, exp: iat + lifeSeconds, sub: 'user-1', org: 'organisation-1', ...claims };
  return `${name}.${btoa(JSON.stringify(payload))}.signature`;
}

const renewed = makeToken('renewed', 3600);
const renew = () => HttpResponse.json({ token: renewed });
const refuse = () => HttpResponse.json({ code: 'unauthorized', message: 'No.' }, { status: 401 });

function answerRefresh(answer: () => Response) {
  const bodies: unknown[] = [];
  server.use(
    http.post('/api/v2/login/token/refresh', async ({ request }) => {
      bodies.push(await request.json());
      return answer();
    }),
  );
  return bodies;
}

describe('the access token', () => {
  it('is used as it is while 600 s or more remain, whatever the device thinks the time is', async () => {
    const token = makeToken('fresh', 900, 1);
    const refreshes = answerRefresh(renew);
    startSession(token);
    expect(await getAccessToken()).toBe(token);
    expect(refreshes).toEqual([]);
  });

  it('is renewed in the background below 600 s, without holding up the request', async () => {
    const token = makeToken('due', 599);
    const refreshes = answerRefresh(renew);
    startSession(token);
    expect(await getAccessToken()).toBe(token);
    await refreshSession();
    expect(await getAccessToken()).toBe(renewed);
    expect(refreshes).toHaveLength(1);
  });

  it("is renewed first at 120 s, once for all callers, for this tab's organisation", async () => {
    const refreshes = answerRefresh(renew);
    startSession(makeToken('old', 120));
    expect(await Promise.all([getAccessToken(), getAccessToken()])).toEqual([renewed, renewed]);
    expect(refreshes).toEqual([{ data: { organisation_id: 'organisation-1' } }]);
  });

  it.each([
    { life: 500, failure: 'refused', answer: refuse, isKept: true },
    { life: 100, failure: 'refused', answer: refuse, isKept: false },
    { life: 100, failure: 'unanswered', answer: HttpResponse.error, isKept: true },
  ])('with $life s left and the refresh $failure: kept is $isKept', async ({ life, answer, isKept }) => {
    const token = makeToken('old', life);
    answerRefresh(answer);
    startSession(token);
    await refreshSession();
    expect(await getAccessToken()).toBe(isKept ? token : null);
    await refreshSession();
  });

  it('does not come back when a refresh lands after signing out', async () => {
    answerRefresh(renew);
    startSession(makeToken('old', 300));
    const refreshing = refreshSession();
    endSession('ended');
    await refreshing;
    expect(await getAccessToken()).toBeNull();
  });

  it("is not taken from a cookie that has become someone else's", async () => {
    answerRefresh(() => HttpResponse.json({ token: makeToken('theirs', 3600, 1, { sub: 'user-2' }) }));
    startSession(makeToken('old', 100));
    expect([await getAccessToken(), state.get()]).toEqual([null, 'expired']);
  });

  it('is taken from another tab only for the same user and organisation', async () => {
    const [stop, otherTab] = [shareSessionWithTabs(), new BroadcastChannel('kerbside-session')];
    startSession(makeToken('old', 900));
    const taken = new Promise<void>((resolve) => state.subscribe(resolve));
    for (const claims of [{ sub: 'user-2' }, { org: 'organisation-2' }])
      otherTab.postMessage({ token: makeToken('other', 3600, 1, claims) });
    otherTab.postMessage({ token: renewed });
    await taken;
    stop();
    otherTab.close();
    expect(await getAccessToken()).toBe(renewed);
  });

  it('stays when a switch of organisation is refused', async () => {
    answerRefresh(() => HttpResponse.json({ code: 'not_found' }, { status: 404 }));
    startSession(renewed);
    await expect(switchOrganisation('organisation-2')).rejects.toMatchObject({ code: 'not_found' });
    expect(await getAccessToken()).toBe(renewed);
  });

  it('is never written to storage', () => {
    startSession(renewed);
    expect(JSON.stringify([localStorage, sessionStorage])).not.toContain('signature');
  });
});

describe('a request', () => {
  const { endpoints } = api.injectEndpoints({
    endpoints: (build) => ({
      save: build.mutation<unknown, void>({ query: () => ({ url: '/jobs' }) }),
    }),
  });
  const send = () => createStore().dispatch(endpoints.save.initiate());

  it('is sent again with a new token when the server refuses the old one', async () => {
    answerRefresh(renew);
    server.use(
      http.get('/api/v2/jobs', ({ request }) =>
        request.headers.get('authorization') === `Bearer ${renewed}`
          ? HttpResponse.json({ data: [] })
          : refuse(),
      ),
    );
    startSession(makeToken('revoked', 3600));
    expect((await send()).data).toEqual({ data: [] });
  });

  it('ends the session when no new token can be had', async () => {
    answerRefresh(refuse);
    server.use(http.get('/api/v2/jobs', refuse));
    startSession(makeToken('revoked', 3600));
    expect((await send()).error).toEqual({ status: 401, code: 'unauthorized', message: 'No.', errors: [] });
    expect(await getAccessToken()).toBeNull();
  });

  it.each([
    { back: 'the same user', token: renewed, isSent: true },
    { back: 'someone else', token: makeToken('theirs', 3600, 1, { sub: 'user-2' }), isSent: false },
  ])('waits under an open screen, and when $back signs in, is sent: $isSent', async ({ token, isSent }) => {
    answerRefresh(refuse);
    server.use(
      http.get('/api/v2/jobs', ({ request }) =>
        request.headers.get('authorization') === `Bearer ${token}`
          ? HttpResponse.json({ data: [] })
          : refuse(),
      ),
    );
    const release = keepScreenOnExpiry();
    startSession(makeToken('revoked', 3600));
    const interrupted = new Promise<void>((resolve) => state.subscribe(() => setTimeout(resolve)));
    const sending = send();
    await interrupted;
    expect(state.get()).toBe('interrupted');
    startSession(token);
    expect('data' in (await sending)).toBe(isSent);
    release();
  });

  it.each([
    [HttpResponse.error, { status: 0, code: 'unreachable' }],
    [() => HttpResponse.html('<h1>Bad gateway</h1>', { status: 502 }), { status: 502, code: 'unexpected' }],
  ])('fails in the one error shape, whoever answered', async (answer, expected) => {
    server.use(http.get('/api/v2/jobs', answer));
    expect((await send()).error).toEqual({ ...expected, errors: [] });
  });
});
