import { randomUUID } from 'node:crypto';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { inject } from 'vitest';

async function administer(url: string, statement: string): Promise<void> {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** Settings for a database of a test file's own: on the PostgreSQL at TEST_DATABASE_URL, else embedded. */
export async function createTestDatabase() {
  const DATA_DIR = await mkdtemp(join(tmpdir(), 'kerbside-test-'));
  const removeFolder = () => rm(DATA_DIR, { recursive: true });
  const serverUrl = process.env.TEST_DATABASE_URL;
  if (!serverUrl) {
    await cp(inject('templateDataDir'), DATA_DIR, { recursive: true });
    return { settings: { DATA_DIR, DATABASE_URL: '' }, remove: removeFolder };
  }

  const name = `kerbside_test_${randomUUID().replaceAll('-', '')}`;
  await administer(serverUrl, `create database ${name}`);
  const url = new URL(serverUrl);
  url.pathname = name;
  return {
    settings: { DATA_DIR, DATABASE_URL: url.href },
    async remove() {
      await administer(serverUrl, `drop database ${name}`);
      await removeFolder();
    },
  };
}
