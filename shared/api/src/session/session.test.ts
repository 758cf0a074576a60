import { HttpResponse, http } from 'msw';
import { setupServer } from 'msw/node';
import { api, createStore } from '../api';
import { endSession, getAccessToken, refreshSession, startSession } from './session';

const server = setupServer();
beforeAll(() => server.listen({ onUnhandledRequest: 'error' }));
afterAll(() => server.close());
afterEach(() => {
  server.resetHandlers();
  endSession('ended');
});

function makeToken(name: string, lifeSeconds: number, iat = Math.floor(Date.now() / 1000)) {
  return `${name}.${btoa(JSON.stringify({ iat, exp: iat + lifeSeconds, org: 'organisation-1' }))}.signature`;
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
    [HttpResponse.error, { status: 0, code: 'unreachable' }],
    [() => HttpResponse.html('<h1>Bad gateway</h1>', { status: 502 }), { status: 502, code: 'unexpected' }],
  ])('fails in the one error shape, whoever answered', async (answer, expected) => {
    server.use(http.get('/api/v2/jobs', answer));
    expect((await send()).error).toEqual({ ...expected, errors: [] });
  });
});
