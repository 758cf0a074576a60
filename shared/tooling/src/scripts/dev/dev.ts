import { once } from 'node:events';
import { buildPackages } from '../build/build-packages';
import { choosePackages, listPackages, type WorkspacePackage } from '../workspace/packages';
import { scriptCommand, startCommand } from '../workspace/run-command';
import { ScriptError } from '../workspace/script-error';
import { createProxy } from './create-proxy';
import { onLines } from './on-lines';
import { reloadPages } from './reload-pages';
import { watchServer } from './watch-server';

/** Resolves after the package's first good build. */
function watchPackage({ folder, manifest }: WorkspacePackage): Promise<void> {
  const watcher = startCommand(scriptCommand(manifest.scripts?.dev), { folder, quiet: true });
  return new Promise((resolve) => {
    onLines(watcher, (line) => {
      console.log(line);
      if (!line.startsWith('Built ')) return;
      reloadPages();
      resolve();
    });
  });
}

/** Watches the server and the named browser packages, or all of them. The others are built once. */
export async function dev(names: string[]): Promise<void> {
  const apps = listPackages().filter(({ manifest }) => manifest.scripts?.dev);
  const watched = choosePackages(apps, names);
  const others = apps.filter((item) => !watched.includes(item)).map(({ name }) => name);
  if (others.length > 0) await buildPackages(others);

  const { HOST = '127.0.0.1', PORT = '3000' } = process.env;
  const address = `http://${HOST}:${PORT}`;
  const proxy = createProxy(() => serverPort());
  await once(proxy.listen(Number(PORT), HOST), 'listening').catch((error: Error) => {
    throw new ScriptError(`${address} cannot be used (${error.message}). Set PORT to another.`);
  });

  const serverPort = watchServer(address);
  await Promise.all([serverPort(), ...watched.map(watchPackage)]);
  console.log(`Kerbside is at ${address}, and reloads when you save`);
}
