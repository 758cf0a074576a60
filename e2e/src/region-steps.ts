import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { smallTown } from '@kerbside/server/small-town';
import { type Product, REPOSITORY } from './support/start-product';

/** Installs the generated town as an operator would. Journeys share a server, so remove it afterwards. */
export async function addSmallTown({ dataDir }: Product) {
  const region = (...args: string[]) =>
    promisify(execFile)(process.execPath, [join(REPOSITORY, 'bin', 'kerbside.js'), 'region', ...args], {
      env: { DATA_DIR: dataDir },
    });
  const town = smallTown();
  const [extract, tiles] = [join(dataDir, 'small-town.osm.pbf'), join(dataDir, 'small-town.pmtiles')];
  await Promise.all([town.writeTo(extract), town.writeTilesTo(tiles)]);
  await region('add', extract, '--tiles', tiles);
  return { town, remove: () => region('remove', 'small-town') };
}
