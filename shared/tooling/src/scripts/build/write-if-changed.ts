import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';

/** Replaces a file in one step, so that a running server or another build never reads half of it. */
export async function writeIfChanged(path: string, contents: Uint8Array | string): Promise<boolean> {
  const current = await readFile(path).catch(() => undefined);
  if (current?.equals(Buffer.from(contents))) return false;
  await mkdir(dirname(path), { recursive: true });
  const draft = `${path}.${process.pid}.tmp`;
  await writeFile(draft, contents);
  await rename(draft, path);
  return true;
}
