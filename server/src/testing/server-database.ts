import { randomUUID } from 'node:crypto';
import pg from 'pg';

async function administer(url: string, statement: string): Promise<void> {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** A new database on a PostgreSQL server: empty, or a copy of the one that `template` names. */
export async function createServerDatabase(serverUrl: string, template?: string) {
  const name = `kerbside_test_${randomUUID().replaceAll('-', '')}`;
  await administer(serverUrl, `create database ${name}${template ? ` template ${template}` : ''}`);
  const url = new URL(serverUrl);
  url.pathname = name;
  return { name, url: url.href, drop: () => administer(serverUrl, `drop database ${name}`) };
}
