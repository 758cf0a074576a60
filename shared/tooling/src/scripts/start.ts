import { buildPackages } from './build/build-packages';
import { runCommand } from './workspace/run-command';

export async function start(args: string[]): Promise<void> {
  await buildPackages();
  const { ok } = await runCommand(['node', 'bin/kerbside.js', 'serve', ...args], { endsOnSignal: true });
  if (!ok) process.exitCode = 1;
}
