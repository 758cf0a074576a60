import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const workspaceRoot = fileURLToPath(new URL('../../..', import.meta.url));

/**
 * A package's name without its scope, which also names its translations, endpoints and build.
 * @param {string} directory
 * @returns {{ name: string, version: string }}
 */
export function readPackage(directory) {
  const { name, version } = JSON.parse(readFileSync(join(directory, 'package.json'), 'utf8'));
  return { name: name.replace('@kerbside/', ''), version };
}

/** The folders of the apps, the remotes and the shared libraries. */
export function frontEndDirectories() {
  const remotes = readdirSync(workspaceRoot).filter((name) => name.startsWith('mf-'));
  const libraries = readdirSync(join(workspaceRoot, 'shared')).map((name) => join('shared', name));
  return ['shell', 'driver', ...remotes, ...libraries]
    .map((folder) => join(workspaceRoot, folder))
    .filter((directory) => existsSync(join(directory, 'package.json')));
}

/** Every package's English, by namespace, for tests and stories. A folder in `locales` is a namespace of its own. */
export function readEnglish() {
  const catalogues = frontEndDirectories().flatMap((directory) => {
    const locales = join(directory, 'locales');
    const folders = existsSync(locales) ? readdirSync(locales) : [];
    return [
      { namespace: readPackage(directory).name, file: join(locales, 'en.json') },
      ...folders.map((namespace) => ({ namespace, file: join(locales, namespace, 'en.json') })),
    ];
  });
  return Object.fromEntries(
    catalogues
      .filter(({ file }) => existsSync(file))
      .map(({ namespace, file }) => [namespace, JSON.parse(readFileSync(file, 'utf8'))]),
  );
}
