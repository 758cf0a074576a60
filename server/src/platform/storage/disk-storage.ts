import { mkdir, open, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { newId } from '../ids';
import type { Storage } from './storage';

const KEY = /^[\w-]+(\/[\w-]+)*$/;

async function syncFolder(path: string): Promise<void> {
  // Windows cannot open a folder, and makes a rename durable by itself.
  if (process.platform === 'win32') return;
  const folder = await open(path, 'r');
  await folder.sync().finally(() => folder.close());
}

export function createDiskStorage(root: string): Storage {
  function pathOf(key: string): string {
    if (!KEY.test(key)) throw new Error(`"${key}" is not a storage key.`);
    return join(root, key);
  }

  return {
    async put(key, content) {
      const path = pathOf(key);
      const partial = `${path}.${newId()}.partial`;
      const firstNewFolder = await mkdir(dirname(path), { recursive: true, mode: 0o700 });
      try {
        await writeFile(partial, content, { flush: true, mode: 0o600 });
        await rename(partial, path);
      } catch (error) {
        await rm(partial, { force: true });
        throw error;
      }
      // A new name is durable only once the folder that holds it is.
      const lastToSync = dirname(firstNewFolder ?? path);
      for (let folder = dirname(path); folder.length >= lastToSync.length; folder = dirname(folder)) {
        await syncFolder(folder);
        if (folder === lastToSync) break;
      }
    },
    open: async (key) => (await open(pathOf(key), 'r')).createReadStream(),
    remove: (key) => rm(pathOf(key), { recursive: true, force: true }),
  };
}
