import { groupBy } from '@kerbside/domain/lists/group-by';
import { bundleServer } from '@kerbside/tooling/bundle-server';
import { expect, it, onTestFinished } from 'vitest';
import { createOrganisation, serve } from '../../platform/database/embedded/testing/run-kerbside';
import type { ApiClient } from '../../testing/api-client';
import { jobFields } from '../../testing/job-factory';
import { createTestDatabase } from '../../testing/test-database';
import { eventually, never, startReceiver, verified } from './testing/receiver';

const JOBS = 30;
const ANSWERED_BEFORE_KILL = 10;
/** A lease is 20 seconds. A task that the kill catches takes up to 35 to be run again. */
const PATIENCE = 120_000;

it('delivers every webhook, in order and under one id, though the worker is killed in mid-send', {
  timeout: 300_000,
}, async () => {
  await bundleServer();
  let isHanging = true;
  const answered = new Set<unknown>();
  const receiver = await startReceiver(({ headers }) => {
    if (isHanging && answered.size === ANSWERED_BEFORE_KILL) return never();
    answered.add(headers['webhook-id']);
    return {};
  });
  const database = await createTestDatabase();
  onTestFinished(database.remove);
  const settings = { ...database.settings, ALLOWED_PRIVATE_NETWORKS: '127.0.0.1' };
  const apiKey = await createOrganisation(settings);
  const counts = async (api: ApiClient) => (await api.get('/webhook_deliveries?limit=1')).body.counts;

  const doomed = await serve(settings, apiKey);
  const webhook = { webhook_url: receiver.url, webhook_triggers: ['created', 'completed'] };
  const { webhook_secret } = (await doomed.api.put('/webhook_settings', { data: webhook })).body.data;
  const jobs = Array.from({ length: JOBS }, () => jobFields());
  await doomed.api.post('/dn/jobs/bulk', { data: jobs });
  await doomed.api.put('/dn/jobs', {
    data: jobs.map(({ do_number }) => ({ do_number, data: { status: 'completed' } })),
  });
  await eventually(async () => {
    expect(await counts(doomed.api)).toEqual({
      delivered: ANSWERED_BEFORE_KILL,
      pending: 2 * JOBS - ANSWERED_BEFORE_KILL,
    });
    expect(receiver.requests.length).toBeGreaterThan(ANSWERED_BEFORE_KILL);
  }, PATIENCE);
  await doomed.kill9();
  isHanging = false;

  const { api } = await serve(settings, apiKey);
  await eventually(async () => expect(await counts(api)).toEqual({ delivered: 2 * JOBS }), PATIENCE);

  const arrivals = receiver.requests.map((request) => ({
    id: request.headers['webhook-id'],
    job: verified(webhook_secret, request),
  }));
  expect(answered.size).toBe(2 * JOBS);
  expect(arrivals.length).toBeGreaterThan(2 * JOBS);
  expect(new Set(arrivals.map(({ id }) => id))).toEqual(answered);
  for (const own of groupBy(arrivals, ({ job }) => job.do_number).values())
    expect(own.map(({ job }) => job.status).join(' ')).toMatch(/^(dispatched )+completed( completed)*$/);
});
