import { cp, mkdtemp, readFile, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { inject } from 'vitest';
import { createServerDatabase } from './server-database';

let compiledEngine: Promise<unknown> | undefined;

/** V8 shares a module's machine code between threads while one holds it, so each file's database starts warm. */
function keepEngineCompiled(): Promise<unknown> {
  const folder = dirname(createRequire(import.meta.url).resolve('@electric-sql/pglite'));
  compiledEngine ??= readFile(join(folder, 'pglite.wasm')).then((bytes) => WebAssembly.compile(bytes));
  return compiledEngine;
}

/** Settings for a database of a test file's own: on the PostgreSQL at TEST_DATABASE_URL, else embedded. */
export async function createTestDatabase() {
  const DATA_DIR = await mkdtemp(join(tmpdir(), 'kerbside-test-'));
  const removeFolder = () => rm(DATA_DIR, { recursive: true });
  const serverUrl = process.env.TEST_DATABASE_URL;
  if (!serverUrl) {
    await keepEngineCompiled();
    await cp(inject('template'), DATA_DIR, { recursive: true });
    return { settings: { DATA_DIR, DATABASE_URL: '' }, remove: removeFolder };
  }

  const { url, drop } = await createServerDatabase(serverUrl, inject('template'));
  return { settings: { DATA_DIR, DATABASE_URL: url }, remove: () => drop().then(removeFolder) };
}
