import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { createApi } from '../../../platform/http/create-api';

/** An empty stand-in for the built product, and a server with no routes yet. Both go when the test ends. */
export async function makeDist() {
  const directory = await mkdtemp(join(tmpdir(), 'kerbside-dist-'));
  const app = await createApi(pino({ level: 'silent' }), false);
  onTestFinished(async () => {
    await app.close();
    await rm(directory, { recursive: true });
  });

  async function write(file: string, contents: string | Buffer) {
    await mkdir(dirname(join(directory, file)), { recursive: true });
    await writeFile(join(directory, file), contents);
  }
  return { app, directory, write };
}
