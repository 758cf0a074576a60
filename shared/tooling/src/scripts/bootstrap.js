// @ts-check
// Every root script starts here. A fresh clone has only Node and npm, so this file is plain JavaScript and
// imports nothing from node_modules until it has installed them.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const pnpm = 'pnpm@10.34.10';

/** @param {string} path */
const fromRoot = (path) => new URL(`../../../../${path}`, import.meta.url);

/** pnpm keeps a copy of the lockfile that it last installed. */
function isInstalled() {
  const installed = fromRoot('node_modules/.pnpm/lock.yaml');
  return (
    existsSync(fromRoot('shared/tooling/node_modules/tsx')) &&
    existsSync(installed) &&
    readFileSync(installed).equals(readFileSync(fromRoot('pnpm-lock.yaml')))
  );
}

function install() {
  console.error('Installing dependencies');
  const { status } = spawnSync('npx', ['--yes', pnpm, 'install', '--frozen-lockfile'], {
    cwd: fromRoot(''),
    stdio: ['ignore', process.stderr, process.stderr],
  });
  if (status === 0) return;
  console.error('The dependencies could not be installed; the cause is above.');
  process.exit(1);
}

if (!isInstalled()) install();
const { register } = await import('tsx/esm/api');
register();
await import(new URL('main.ts', import.meta.url).href);
