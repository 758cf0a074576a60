import { execFile } from 'node:child_process';
import { mkdir, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from '@playwright/test';
import { REPOSITORY, startProduct } from './support/start-product';

let scratch: string;

async function npm(cwd: string, ...args: string[]): Promise<string> {
  const { stdout } = await promisify(execFile)('npm', args, { cwd });
  return stdout.trim();
}

async function pack(): Promise<string> {
  return join(scratch, await npm(REPOSITORY, 'pack', '--silent', '--pack-destination', scratch));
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

  expect(await npm(folder, 'exec', '--no', '--', 'kerbside', '--help')).toContain('kerbside serve');

  const product = await startProduct(join(folder, 'node_modules/kerbside'));
  try {
    await page.goto(product.url);
    await expect(page.getByRole('button', { name: 'Sign in', exact: true })).toBeVisible();
  } finally {
    await product.stop();
  }
});
