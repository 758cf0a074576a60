import {
  closeSync,
  existsSync,
  fsyncSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';

/** The PostgreSQL major inside the pinned PGlite. It cannot open the folder of any other. */
const engineVersion = '19';

/** Makes the database's folder on the first start, and refuses one that this engine would damage. */
export async function prepareCluster(folder: string): Promise<void> {
  if (!existsSync(folder)) await createCluster(folder);

  const versionFile = join(folder, 'PG_VERSION');
  if (!existsSync(versionFile)) {
    throw new Error('it has no PG_VERSION file. Restore it from a backup, or move it away to start empty');
  }
  const version = readFileSync(versionFile, 'utf8').trim();
  if (version !== engineVersion) {
    throw new Error(
      `it was written by PostgreSQL ${version}, and this release embeds PostgreSQL ${engineVersion}. ` +
        'Run the release of Kerbside that wrote it',
    );
  }
}

/** A half-made cluster never opens, so it gets its name only once it is whole and on disk. */
async function createCluster(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  for (const entry of readdirSync(draft, { recursive: true, encoding: 'utf8' })) flush(join(draft, entry));
  flush(draft);
  renameSync(draft, folder);
  flush(dirname(folder));
}

function flush(path: string): void {
  const fd = openSync(path, 'r');
  try {
    fsyncSync(fd);
  } finally {
    closeSync(fd);
  }
}
