import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

const disposable = new Set([
  'node_modules',
  '.cache',
  'test-results',
  'playwright-report',
  'storybook-static',
]);

/** Every file below a folder, as sorted relative paths with forward slashes, without installs and caches. */
export function listFiles(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => !disposable.has(entry.name))
    .flatMap((entry) =>
      entry.isDirectory()
        ? listFiles(join(folder, entry.name)).map((file) => `${entry.name}/${file}`)
        : [entry.name],
    )
    .sort();
}
