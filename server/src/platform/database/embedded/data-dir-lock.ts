import { closeSync, existsSync, ftruncateSync, mkdirSync, openSync, readFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { tryLock } from 'fs-native-extensions';

const lockPath = (dataDir: string) => join(dataDir, 'database.lock');

export class DataDirLockedError extends Error {
  constructor(dataDir: string, processId: string) {
    super(
      `Another Kerbside process${processId && ` (${processId})`} is using ${dataDir}. ` +
        'Stop it first, or choose another DATA_DIR.',
    );
  }
}

/**
 * Takes the operating system's lock on the data, and returns the function that frees it. The lock ends with
 * the process however that dies, so it is never stale.
 */
export async function lockDataDir(dataDir: string): Promise<() => void> {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const fd = openSync(lockPath(dataDir), 'a', 0o600);
  // `isDataDirLocked` holds the lock for an instant, which must not turn a server away.
  for (let attempt = 1; !tryLock(fd); attempt++) {
    if (attempt === 3) {
      closeSync(fd);
      throw new DataDirLockedError(dataDir, readFileSync(lockPath(dataDir), 'utf8'));
    }
    await setTimeout(30);
  }
  ftruncateSync(fd);
  writeSync(fd, String(process.pid));
  return () => closeSync(fd);
}

export function isDataDirLocked(dataDir: string): boolean {
  if (!existsSync(lockPath(dataDir))) return false;
  const fd = openSync(lockPath(dataDir), 'a');
  try {
    return !tryLock(fd);
  } finally {
    closeSync(fd);
  }
}
