import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { readConfig } from '../config';
import { features } from '../features/features';
import { systemClock } from '../platform/clock';
import { createLog } from '../platform/log';
import { openServices } from '../platform/open-services';

declare module 'vitest' {
  interface ProvidedContext {
    templateDataDir: string;
  }
}

/** A new embedded database takes seconds to make, so it is made once and each test file copies it. */
export default async function setUp(project: TestProject) {
  if (process.env.TEST_DATABASE_URL) return;
  const dataDir = await mkdtemp(join(tmpdir(), 'kerbside-template-'));
  const config = readConfig({ DATA_DIR: dataDir });
  await (await openServices({ config, log: createLog('error'), clock: systemClock }, features)).close();
  project.provide('templateDataDir', dataDir);
  return () => rm(dataDir, { recursive: true });
}
