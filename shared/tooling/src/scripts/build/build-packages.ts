import { choosePackages, listPackages, type WorkspacePackage } from '../workspace/packages';
import { runCommand, scriptCommand } from '../workspace/run-command';
import { runEach } from '../workspace/run-each';
import { ScriptError } from '../workspace/script-error';
import { inputsOf, isFresh, markFresh } from './build-cache';
import { fingerprint } from './fingerprint';

async function buildPackage({ name, folder, manifest }: WorkspacePackage): Promise<boolean> {
  if (name === 'server') {
    const { bundleServer } = await import('./bundle-server');
    return bundleServer().then(
      () => true,
      (error: Error) => {
        console.error(error.message);
        return false;
      },
    );
  }
  const command = scriptCommand(manifest.scripts?.build);
  const { ok, output } = await runCommand(command, { folder, quiet: true });
  if (!ok) console.error(output);
  return ok;
}

/** Builds those of the named packages that are stale; with no names, the whole product. */
export async function buildPackages(names: string[] = []): Promise<void> {
  const all = listPackages();
  const buildable = all.filter(({ name, manifest }) => name === 'server' || manifest.scripts?.build);
  const stale = choosePackages(buildable, names)
    .map((item) => ({ item, inputs: fingerprint(inputsOf(item, all)) }))
    .filter(({ item, inputs }) => !isFresh(item, inputs));
  if (stale.length === 0) return;

  // Progress goes to stderr, because `npm pack` keeps stdout for the tarball's name.
  console.error(`Building ${stale.map(({ item }) => item.name).join(', ')}`);
  const failed: string[] = [];
  await runEach(stale, async ({ item, inputs }) => {
    const started = performance.now();
    if (await buildPackage(item)) {
      await markFresh(item, inputs);
      console.error(`Built ${item.name} in ${((performance.now() - started) / 1000).toFixed(1)} s`);
    } else {
      failed.push(item.name);
    }
  });
  if (failed.length > 0) throw new ScriptError(`The build of ${failed.join(', ')} failed.`);
}
