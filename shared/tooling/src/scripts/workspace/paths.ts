import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../../../../..', import.meta.url));

export function rootPath(...parts: string[]): string {
  return join(root, ...parts);
}

/** Where the workspace's own tools (tsc, Biome, Jest) are linked. */
export const toolsFolder = rootPath('shared/tooling/node_modules/.bin');
