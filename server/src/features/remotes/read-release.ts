import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { REMOTE_ENTRY_FILE, type RemoteManifest } from '@kerbside/domain/remotes/feature-manifest';
import type { z } from 'zod';
import { featureSchema, pointerSchema } from './schemas';

export interface Release {
  manifest: RemoteManifest;
  publishedAtMs: number;
}

/** The release that a remote's pointer names. Its errors name no path on the server, as they are shown in public. */
export async function readRelease(remotesDirectory: string, name: string): Promise<Release> {
  const folder = join(remotesDirectory, name);
  const { version } = await readJson(folder, 'current.json', pointerSchema);
  const feature = await readJson(folder, `${version}/feature.json`, featureSchema);
  if (feature.name !== name) throw new Error(`${version}/feature.json describes the remote ${feature.name}.`);

  return {
    manifest: { ...feature, version, entry: `/remotes/${name}/${version}/${REMOTE_ENTRY_FILE}` },
    publishedAtMs: (await stat(join(folder, 'current.json'))).mtimeMs,
  };
}

async function readJson<Value>(folder: string, file: string, schema: z.ZodType<Value>): Promise<Value> {
  const json = await readFile(join(folder, file), 'utf8')
    .then(JSON.parse)
    .catch((error) => {
      throw new Error(error instanceof SyntaxError ? `${file} is not JSON.` : `${file} cannot be read.`);
    });
  const { data, error } = schema.safeParse(json);
  if (error) throw new Error(`${file} has a wrong ${error.issues[0]?.path.join('.') || 'shape'}.`);
  return data;
}
