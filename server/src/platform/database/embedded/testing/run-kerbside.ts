import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { distPath } from '../../../dist-path';

/** Runs the built `kerbside` command, given a data folder or whole settings, until it ends or the test does. */
export function runKerbside(where: string | Record<string, string>, ...args: string[]) {
  const settings = typeof where === 'string' ? { DATA_DIR: where } : where;
  const child = spawn(process.execPath, [distPath('server', 'main.js'), ...args], {
    env: { PORT: '0', OFFLINE: '1', LOG_LEVEL: 'warn', ...settings },
  });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text: string) => {
      output[name] += text;
    });
  }
  const ended = once(child, 'close').then(([code]) => ({ code: code as number | null, ...output }));

  async function address(): Promise<string> {
    while (true) {
      const url = /(http:\/\/\S+)\n/.exec(output.stdout)?.[1];
      if (url) return url;
      const next = await Promise.race([once(child.stdout, 'data'), ended]);
      if ('code' in next) throw new Error(`The server did not start: ${next.stderr}`);
    }
  }

  async function kill9(): Promise<void> {
    child.kill('SIGKILL');
    await ended;
  }

  onTestFinished(kill9);
  return { address, ended, kill9 };
}
