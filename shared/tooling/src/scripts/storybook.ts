import { readManifest } from './workspace/packages';
import { runCommand, scriptCommand } from './workspace/run-command';

const folder = 'shared/tooling';
const { scripts } = readManifest(folder);

export async function serveStorybook(): Promise<void> {
  const { ok } = await runCommand(scriptCommand(scripts?.storybook), { folder });
  if (!ok) process.exitCode = 1;
}

export function buildStorybook() {
  return runCommand(scriptCommand(scripts?.['build-storybook']), { folder, quiet: true });
}
