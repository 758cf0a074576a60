import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bundleServer } from '@kerbside/tooling/bundle-server';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { createOrganisation, runKerbside } from './testing/run-kerbside';

const date = '2027-03-01';
let dataDir: string;

beforeAll(async () => {
  await bundleServer();
  dataDir = await mkdtemp(join(tmpdir(), 'kerbside-crash-'));
});

afterAll(() => rm(dataDir, { recursive: true }));

function postJob(address: string, apiKey: string, doNumber: string): Promise<Response> {
  return fetch(`${address}/api/v2/jobs`, {
    method: 'POST',
    headers: { 'x-api-key': apiKey, 'content-type': 'application/json' },
    body: JSON.stringify({ data: { do_number: doNumber, date, address: '1 Quay Road' } }),
  });
}

async function storedJobs(address: string, apiKey: string): Promise<string[]> {
  const url = `${address}/api/v2/jobs?date=${date}&fields=do_number&limit=100`;
  const reply = await fetch(url, { headers: { 'x-api-key': apiKey } });
  const { data } = (await reply.json()) as { data: { do_number: string }[] };
  return data.map((job) => job.do_number);
}

// The tests share one DATA_DIR, because making a database is what takes the time.
describe('kerbside serve on the embedded database', { timeout: 300_000 }, () => {
  it('starts after being killed while it made its database', async () => {
    const first = runKerbside(dataDir, 'serve');
    const isHalfMade = () =>
      ['database.new', 'database'].some((name) => existsSync(join(dataDir, name, 'base')));
    await vi.waitUntil(isHalfMade, { interval: 5, timeout: 200_000 });
    await first.kill9();

    const address = await runKerbside(dataDir, 'serve').address();
    expect((await fetch(`${address}/readyz`)).status).toBe(200);
  });

  it('refuses a second server on the same data, and runs a command inside the first', async () => {
    const address = await runKerbside(dataDir, 'serve').address();

    const second = await runKerbside(dataDir, 'serve').ended;
    expect(second.code).toBe(1);
    expect(second.stderr).toMatch(/^Another Kerbside process \(\d+\) is using /);

    const apiKey = await createOrganisation(dataDir, 'second@example.com');
    expect((await postJob(address, apiKey, 'DO-1')).ok).toBe(true);
  });

  it('loses no acknowledged job over repeated kill -9', async () => {
    let server = runKerbside(dataDir, 'serve');
    await server.address();
    const apiKey = await createOrganisation(dataDir, 'kill@example.com');
    const acknowledged: string[] = [];

    for (const killAfter of [1, 12, 30, 60]) {
      const address = await server.address();
      // Four writers, so that the kill finds commits at every stage.
      const writers = ['A', 'B', 'C', 'D'].map(async (writer) => {
        for (let count = 0; ; count++) {
          const doNumber = `${killAfter}-${writer}-${count}`;
          const reply = await postJob(address, apiKey, doNumber).catch(() => undefined);
          if (!reply) return;
          expect(reply.ok).toBe(true);
          if (acknowledged.push(doNumber) >= killAfter) await server.kill9();
        }
      });
      await Promise.all(writers);
      server = runKerbside(dataDir, 'serve');
    }

    expect(acknowledged.length).toBeGreaterThanOrEqual(60);
    expect(await storedJobs(await server.address(), apiKey)).toEqual(expect.arrayContaining(acknowledged));
  });
});
