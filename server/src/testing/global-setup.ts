import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { readConfig } from '../config';
import { features } from '../features/features';
import { systemClock } from '../platform/clock';
import { createLog } from '../platform/log';
import { openServices } from '../platform/open-services';
import { createServerDatabase } from './server-database';

declare module 'vitest' {
  interface ProvidedContext {
    /** The migrated database's name on a PostgreSQL server, else its folder. */
    template: string;
  }
}

/** A new database takes seconds to make, so it is made once and each test file copies it. */
export default async function setUp(project: TestProject) {
  const serverUrl = process.env.TEST_DATABASE_URL;
  const onServer = serverUrl ? await createServerDatabase(serverUrl) : undefined;
  const dataDir = await mkdtemp(join(tmpdir(), 'kerbside-template-'));
  const config = readConfig({ DATA_DIR: dataDir, DATABASE_URL: onServer?.url });
  await (await openServices({ config, log: createLog('error'), clock: systemClock }, features)).close();
  project.provide('template', onServer?.name ?? dataDir);
  return () => Promise.all([rm(dataDir, { recursive: true }), onServer?.drop()]);
}
