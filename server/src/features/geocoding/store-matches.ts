import type { GeocodingSource } from '@kerbside/domain/addresses/placing';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { placeJobs } from '../jobs/place-jobs';
import { addTo } from './build/geometry';
import type { Match } from './match/match';
import { improves, type JobStop, toColumns, toJobStop } from './stops';

export interface Found extends JobStop {
  match: Match;
  source: GeocodingSource;
}

/** Writes what was found, except where the address has been edited or better placed meanwhile. */
export async function storeMatches(tx: TenantTransaction, all: Found[]): Promise<void> {
  const byJob = new Map<string, Found[]>();
  for (const found of all) addTo(byJob, found.id, found);
  if (byJob.size === 0) return;
  await placeJobs(tx, [...byJob.keys()], (job) => {
    const columns = (byJob.get(job.id) ?? [])
      .filter(({ stop, key, match }) => improves(job, stop, match) && toJobStop(job, stop).key === key)
      .map(({ stop, match, source }) => toColumns(stop, match, source));
    return columns.length > 0 ? Object.assign({}, ...columns) : undefined;
  });
}
