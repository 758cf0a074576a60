// Every root script starts here. A fresh clone has only Node and npm, so this file is plain JavaScript and
// imports nothing from node_modules until it has installed them.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const pnpm = 'pnpm@10.34.10';

/** @param {string} path */
const fromRoot = (path) => new URL(`../../../../${path}`, import.meta.url);

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(message);
  process.exit(1);
}

function checkNode() {
  const { engines } = JSON.parse(readFileSync(fromRoot('package.json'), 'utf8'));
  const oldest = engines.node.replace('>=', '');
  if (process.versions.node.localeCompare(oldest, 'en', { numeric: true }) < 0) {
    fail(`Kerbside needs Node ${oldest} or later, and this is ${process.versions.node}.`);
  }
}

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
  // npm hands its own flags down, as in `npm run -s`, `npm pack --dry-run` or `npm install --global <git URL>`.
  const inherited = /^npm_config_(dry_run|global|location|omit|force|loglevel)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)));
  const flags = [
    '--frozen-lockfile',
    '--prod=false',
    '--ignore-scripts',
    '--config.confirmModulesPurge=false',
  ];
  const { status } = spawnSync('npx', ['--yes', pnpm, 'install', ...flags], {
    cwd: fromRoot(''),
    env,
    stdio: ['ignore', process.stderr, process.stderr],
  });
  if (status !== 0) fail('The dependencies could not be installed; the cause is above.');
}

// `prepare` is for packing and for git installs, but `pnpm install` and the first `npx kerbside` run it too.
const { npm_config_user_agent: caller = '', npm_command: npmCommand } = process.env;
if (process.argv[2] === 'prepare' && (caller.startsWith('pnpm') || npmCommand === 'exec')) process.exit(0);

checkNode();
if (!isInstalled()) install();
const { register } = await import('tsx/esm/api');
register();
await import(new URL('main.ts', import.meta.url).href);
