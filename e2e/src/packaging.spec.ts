import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from '@playwright/test';

const root = fileURLToPath(new URL('../..', import.meta.url));
let scratch: string;

async function npm(cwd: string, ...args: string[]): Promise<string> {
  const { stdout } = await promisify(execFile)('npm', args, { cwd });
  return stdout.trim();
}

async function pack(): Promise<string> {
  return join(scratch, await npm(root, 'pack', '--silent', '--pack-destination', scratch));
}

async function readAddress(output: Readable): Promise<string> {
  for await (const line of createInterface({ input: output })) {
    const address = /http:\/\/\S+/.exec(line)?.[0];
    if (address) return address;
  }
  throw new Error('The installed product stopped before it printed its address.');
}

test.beforeEach(async () => {
  scratch = await mkdtemp(join(tmpdir(), 'kerbside-packaging-'));
});

test.afterEach(() => rm(scratch, { recursive: true }));

test('the product installs with plain npm in an empty folder and serves the sign-in page', async ({
  page,
}) => {
  test.setTimeout(15 * 60_000);
  const folder = join(scratch, 'installation');
  await mkdir(folder);
  await writeFile(join(folder, 'package.json'), '{}');
  // `npm run test:long` names a git URL here.
  await npm(folder, 'install', '--no-audit', '--no-fund', process.env.INSTALL_FROM ?? (await pack()));

  const remotes = join(folder, 'node_modules/kerbside/dist/remotes');
  for (const remote of await readdir(remotes)) {
    expect(await readdir(join(remotes, remote)), 'one release and its pointer').toHaveLength(2);
  }

  const server = spawn(join(folder, 'node_modules/.bin/kerbside'), ['serve'], {
    cwd: folder,
    env: { PATH: process.env.PATH, PORT: '0', OFFLINE: '1', LOG_LEVEL: 'warn' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const stopped = once(server, 'exit');
  try {
    await page.goto(await readAddress(server.stdout));
    await expect(page.getByRole('button', { name: 'Sign in', exact: true })).toBeVisible();
  } finally {
    server.kill();
    await stopped;
  }
});
