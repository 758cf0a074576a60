import { readFileSync } from 'node:fs';
import { listFiles } from '../workspace/list-files';
import { rootPath } from '../workspace/paths';
import { buildPackages } from './build-packages';
import { writeIfChanged } from './write-if-changed';

/** npm runs this before it packs, and twice when it installs from a git URL. */
export async function prepare(): Promise<void> {
  await buildPackages();
  if (['pack', 'publish'].includes(process.env.npm_command ?? '')) await leaveOutSuperseded();
}

/** Builds keep earlier chunks and releases for whoever is still running them. The package has no use for those. */
async function leaveOutSuperseded(): Promise<void> {
  const { bundleServer } = await import('./bundle-server');
  const serverFiles = await bundleServer();
  const superseded = listFiles(rootPath('dist')).filter((file) => {
    const [top, remote = '', release] = file.split('/');
    if (top === 'server') return !serverFiles.includes(rootPath('dist', file));
    return top === 'remotes' && release !== 'current.json' && release !== currentRelease(remote);
  });
  await writeIfChanged(rootPath('dist/.npmignore'), superseded.map((file) => `/${file}\n`).join(''));
}

function currentRelease(remote: string): string {
  return JSON.parse(readFileSync(rootPath('dist/remotes', remote, 'current.json'), 'utf8')).version;
}
