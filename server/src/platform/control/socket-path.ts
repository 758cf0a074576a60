import { mkdtemp, rm, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';

// macOS has the lower limit. Beyond it the system cuts the path short without an error.
const maxPathBytes = 103;

export const socketPath = (dataDir: string) => resolve(dataDir, 'control', 'socket');

/** Calls `use` with a path to the socket that is short enough to bind or connect to, however deep DATA_DIR is. */
export async function withShortPath<Result>(
  path: string,
  use: (shortPath: string) => Promise<Result>,
): Promise<Result> {
  if (Buffer.byteLength(path) <= maxPathBytes) return use(path);
  const folder = await mkdtemp(join(tmpdir(), 'kerbside-'));
  try {
    await symlink(dirname(path), join(folder, 'link'));
    return await use(join(folder, 'link', basename(path)));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
