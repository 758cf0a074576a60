import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { FeatureManifest } from '@kerbside/domain/remotes/feature-manifest';
import { hashFiles, listFiles, precompressAssets } from './built-files';

interface Release {
  /** The folder of built files. */
  source: string;
  /** The remote's folder, which holds its releases and its pointer. */
  destination: string;
  feature: Omit<FeatureManifest, 'version'>;
  packageVersion: string;
  precompress: boolean;
}

/**
 * Adds a release beside the earlier ones, then moves the pointer. Both appear by a rename,
 * so a running server never sees half of either. Returns the release's folder.
 */
export async function publishRelease(release: Release): Promise<string> {
  const { source, destination, feature } = release;
  await mkdir(destination, { recursive: true });
  const staging = await mkdtemp(join(destination, '.staging-'));
  try {
    const files = join(staging, 'release');
    await cp(source, files, { recursive: true });
    await writeFile(join(files, 'feature.json'), JSON.stringify(feature));
    const version = `${release.packageVersion}-${await hashFiles(files, await listFiles(files))}`;

    const folder = join(destination, version);
    if (!existsSync(folder)) {
      await writeFile(join(files, 'feature.json'), JSON.stringify({ ...feature, version }, null, 2));
      if (release.precompress) await precompressAssets(files);
      await rename(files, folder);
    }
    await writeFile(join(staging, 'current.json'), JSON.stringify({ version }));
    await rename(join(staging, 'current.json'), join(destination, 'current.json'));
    return folder;
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}
