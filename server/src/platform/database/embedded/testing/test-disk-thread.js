// @ts-check
// The real database thread, on a disk that the test can watch and break. Plain JavaScript, as a thread needs.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join, relative } from 'node:path';
import { getEnvironmentData, workerData } from 'node:worker_threads';

const { realThread, faultFile, platter } = /** @type {import('./test-disk').TestDiskSettings} */ (
  getEnvironmentData('test-disk')
);
const { openSync, writeSync, fsyncSync } = fs;

/** @type {Map<number, string>} */
const openFiles = new Map();

/**
 * @param {number} fd
 * @param {import('./test-disk').DiskFault} code
 */
function failIfAsked(fd, code) {
  if (!openFiles.get(fd)?.includes('/pg_wal/')) return;
  if (fs.existsSync(faultFile) && fs.readFileSync(faultFile, 'utf8') === code) {
    throw Object.assign(new Error(code), { code });
  }
}

Object.assign(fs, {
  /** @param {Parameters<typeof openSync>} args */
  openSync(...args) {
    const fd = openSync(...args);
    openFiles.set(fd, String(args[0]));
    return fd;
  },
  /** @param {Parameters<typeof writeSync>} args */
  writeSync(...args) {
    failIfAsked(args[0], 'ENOSPC');
    return writeSync(...args);
  },
  /** @param {number} fd */
  fsyncSync(fd) {
    failIfAsked(fd, 'EIO');
    fsyncSync(fd);
    const path = openFiles.get(fd);
    if (platter && path && fs.fstatSync(fd).isFile()) {
      fs.copyFileSync(path, join(platter, 'database', relative(workerData, path)));
    }
  },
});
syncBuiltinESMExports();

await import(realThread);
