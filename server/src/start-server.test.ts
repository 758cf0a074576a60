import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, it, vi } from 'vitest';
import { readConfig } from './config';
import { systemClock } from './platform/clock';
import { anyone, defineRoute } from './platform/http/route';
import { createLog } from './platform/log';
import { openServices } from './platform/open-services';
import { startServer } from './start-server';
import { createTestDatabase } from './testing/test-database';

it('answers a request that is under way when it stops, and then hangs up on a client that would stay', async () => {
  let answer: ((reply: object) => void) | undefined;
  const slow = defineRoute({
    method: 'GET',
    url: '/slow',
    operationId: 'slow',
    summary: '',
    tag: 'Test',
    caller: anyone,
    permission: null,
    feature: null,
    respond: () => new Promise((resolve) => (answer = resolve)),
  });
  const features = [{ routes: [slow] }];
  const database = await createTestDatabase();
  const config = readConfig({ OFFLINE: '1', PORT: '0', ...database.settings });
  const services = await openServices({ config, log: createLog('error'), clock: systemClock }, features);
  const server = await startServer(services, features);

  const client = connect(Number(new URL(server.url).port), '127.0.0.1');
  let received = '';
  client.on('data', (chunk) => (received += chunk));
  client.write('GET /api/v2/slow HTTP/1.1\r\nHost: localhost\r\nConnection: keep-alive\r\n\r\n');
  await vi.waitFor(() => expect(answer).toBeDefined(), { timeout: 30_000 });

  const stopped = Promise.all([server.close(), once(client, 'close')]);
  await vi.waitFor(() => expect(fetch(`${server.url}/healthz`)).rejects.toThrow(), { timeout: 30_000 });
  answer?.({ data: 'finished' });
  await stopped;
  await database.remove();
  expect(received).toMatch(/^HTTP\/1.1 200 .*"finished"/s);
});
