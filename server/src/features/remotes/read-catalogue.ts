import { readdir } from 'node:fs/promises';
import { type RemoteCatalogue, SHELL_PATHS } from '@kerbside/domain/remotes/feature-manifest';
import { type Release, readRelease } from './read-release';

/** Patterns that match the same addresses have the same key: `/jobs/:id` and `/Jobs/:job/`. */
function routeKey(path: string): string {
  return path
    .toLowerCase()
    .replace(/:[\w-]+/g, ':')
    .replace(/\/+$/, '');
}

/** Merges the remotes' current releases. One that is broken, or claims a taken route, is left out alone. */
export async function readCatalogue(remotesDirectory: string): Promise<RemoteCatalogue> {
  const catalogue: RemoteCatalogue = { remotes: [], refused: [] };
  const releases: Release[] = [];
  for (const name of await listRemotes(remotesDirectory)) {
    await readRelease(remotesDirectory, name).then(
      (release) => releases.push(release),
      (error: Error) => catalogue.refused.push({ name, reason: error.message }),
    );
  }

  // The earlier release keeps a disputed route, so that one team's mistake cannot remove another's screens.
  releases.sort((first, second) => first.publishedAtMs - second.publishedAtMs);
  const owners = new Map(SHELL_PATHS.map((path) => [routeKey(path), 'the shell']));
  for (const { manifest } of releases) {
    const taken = manifest.routes.find(({ path }) => owners.has(routeKey(path)));
    if (taken) {
      const reason = `The route ${taken.path} belongs to ${owners.get(routeKey(taken.path))}.`;
      catalogue.refused.push({ name: manifest.name, reason });
      continue;
    }
    for (const { path } of manifest.routes) owners.set(routeKey(path), manifest.name);
    catalogue.remotes.push(manifest);
  }
  catalogue.remotes.sort((first, second) => first.name.localeCompare(second.name));
  return catalogue;
}

async function listRemotes(directory: string): Promise<string[]> {
  const names = await readdir(directory).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return [];
    throw error;
  });
  return names.filter((name) => /^[a-z][a-z\d-]*$/.test(name)).sort();
}
