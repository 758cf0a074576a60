import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bundleServer } from '@kerbside/tooling/bundle-server';
import { expect, it, onTestFinished } from 'vitest';
import { createOrganisation, serve } from '../../platform/database/embedded/testing/run-kerbside';
import { csv } from './testing/files';
import { beginImport, waitForImport } from './testing/import-file';

const ROWS = 6000;

it('finishes an import with no duplicates after kills while it reads and writes', {
  timeout: 300_000,
}, async () => {
  await bundleServer();
  const dataDir = await mkdtemp(join(tmpdir(), 'kerbside-crash-'));
  onTestFinished(() => rm(dataDir, { recursive: true }));
  const apiKey = await createOrganisation(dataDir);

  let server = await serve(dataDir, apiKey);
  // Numbered here, the jobs have nothing that would stop a batch from going in twice.
  const group = (await server.api.post('/groups', { data: { name: 'Bakery' } })).body.data;
  await server.api.put(`/groups/${group.id}`, { data: { do_auto: true, do_prefix: 'B-' } });
  const rows = Array.from({ length: ROWS }, (_, index) => `2027-03-04,${index} High St`);
  const id = await beginImport(server.api, csv('Date,Address', ...rows), { group_id: group.id });
  await server.kill9();

  server = await serve(dataDir, apiKey);
  const halfway = await waitForImport(server.api, id, ({ processed }) => processed > 0);
  await server.kill9();
  expect(halfway.status).toBe('in_progress');

  server = await serve(dataDir, apiKey);
  expect(await waitForImport(server.api, id)).toMatchObject({
    status: 'success',
    created: ROWS,
    unchanged: 0,
  });
  expect((await server.api.get('/jobs?limit=1')).body.total_count).toBe(ROWS);
});
