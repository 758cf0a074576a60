import { utimes } from 'node:fs/promises';
import { join } from 'node:path';
import type { RemoteCatalogue } from '@kerbside/domain/remotes/feature-manifest';
import { describe, expect, it } from 'vitest';
import { makeDist } from '../hosting/testing/make-dist';
import { serveCatalogue } from './serve-catalogue';

async function startCatalogue() {
  const { app, directory, write } = await makeDist();
  serveCatalogue(app, join(directory, 'remotes'));
  let seconds = 1_000_000;

  async function publish(name: string, paths: string[], version = '1.0.0-a') {
    const routes = paths.map((path) => ({ path, title: { en: path } }));
    const feature = { name, version, contract: 1, routes, menu: [], slots: [] };
    await write(`remotes/${name}/${version}/feature.json`, JSON.stringify(feature));
    await write(`remotes/${name}/current.json`, JSON.stringify({ version }));
    await utimes(join(directory, `remotes/${name}/current.json`), ++seconds, seconds);
  }
  const read = async () => (await app.inject('/remotes.json')).json<RemoteCatalogue>();
  return { app, publish, read, write };
}

describe('/remotes.json', () => {
  it('is empty before any remote is built, and is never cached', async () => {
    const reply = await (await startCatalogue()).app.inject('/remotes.json');
    expect(reply.json()).toEqual({ remotes: [], refused: [] });
    expect(reply.headers['cache-control']).toBe('no-store');
  });

  it('follows a moved pointer with no restart', async () => {
    const { publish, read } = await startCatalogue();
    const entries = async () => (await read()).remotes.map(({ entry }) => entry);
    await publish('mf-jobs', ['/jobs']);
    await publish('mf-map', ['/map']);
    expect(await entries()).toEqual([
      '/remotes/mf-jobs/1.0.0-a/assets/remote-entry.js',
      '/remotes/mf-map/1.0.0-a/assets/remote-entry.js',
    ]);

    await publish('mf-jobs', ['/jobs'], '1.0.0-b');
    expect(await entries()).toEqual([
      '/remotes/mf-jobs/1.0.0-b/assets/remote-entry.js',
      '/remotes/mf-map/1.0.0-a/assets/remote-entry.js',
    ]);
  });

  it('refuses the later of two owners of one route, however it is spelt', async () => {
    const { publish, read } = await startCatalogue();
    await publish('mf-jobs', ['/jobs/day-all/:date']);
    await publish('mf-billing', ['/invoices', '/Jobs/day-all/:day/']);
    await publish('mf-map', ['/map', '/invoices']);
    const { remotes, refused } = await read();
    expect(remotes.map(({ name }) => name)).toEqual(['mf-jobs', 'mf-map']);
    expect(refused).toEqual([
      { name: 'mf-billing', reason: 'The route /Jobs/day-all/:day/ belongs to mf-jobs.' },
    ]);
  });

  it("refuses a remote that claims one of the shell's routes", async () => {
    const { publish, read } = await startCatalogue();
    await publish('mf-jobs', ['/login']);
    expect((await read()).refused).toEqual([
      { name: 'mf-jobs', reason: 'The route /login belongs to the shell.' },
    ]);
  });

  it.each([
    ['current.json', '<html>', 'current.json is not JSON.'],
    ['current.json', '{"version":"../mf-map/1.0.0-a"}', 'current.json has a wrong version.'],
    ['current.json', '{"version":"2"}', '2/feature.json cannot be read.'],
    [
      '1.0.0-a/feature.json',
      '{"name":"mf-jobs","version":"1","contract":1}',
      '1.0.0-a/feature.json has a wrong routes.',
    ],
  ])('leaves out only the remote whose %s holds %s', async (file, contents, reason) => {
    const { publish, read, write } = await startCatalogue();
    await publish('mf-jobs', ['/jobs']);
    await publish('mf-map', ['/map']);
    await write(`remotes/mf-jobs/${file}`, contents);
    expect(await read()).toMatchObject({
      remotes: [{ name: 'mf-map' }],
      refused: [{ name: 'mf-jobs', reason }],
    });
  });
});
