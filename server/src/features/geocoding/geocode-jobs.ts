import { STOP_FIELDS, STOPS } from '@kerbside/domain/addresses/placing';
import { MAX_JOBS_PER_BATCH } from '@kerbside/domain/jobs/job-limits';
import { isClosed } from '@kerbside/domain/jobs/job-status';
import { anyOf } from '../../platform/database/any-of';
import type { TaskContext } from '../../platform/queue/task';
import type { JobSubscriber } from '../jobs/changes/job-subscribers';
import { listRegions, type Region } from '../region/installed-regions';
import { matchInRegions } from './index/address-search';
import { readKnownPlaces } from './known-places';
import type { Match } from './match/match';
import { askOutside } from './outside/ask-outside';
import { readGeocoder } from './outside/geocoder-settings';
import { couldImprove, type JobStop, STOP_COLUMNS, type StopRow, toJobStop } from './stops';
import { type Found, storeMatches } from './store-matches';

export const regionsKey = (regions: Region[]): string => regions.map(({ id }) => id).join(' ');

async function searchRegions(regions: Region[], stops: JobStop[], { services, isLastTry }: TaskContext) {
  try {
    return await matchInRegions(
      regions,
      stops.map(({ query }) => query),
    );
  } catch (err) {
    if (!isLastTry) throw err;
    services.log.error({ err }, 'the address index cannot be read; add the region again');
    return [];
  }
}

/** The chain for up to 500 jobs: a remembered pin, then the regions' indexes, then the outside geocoder. */
export async function geocodeJobs(
  context: TaskContext,
  ids: string[],
  isWanted: (job: StopRow, stop: JobStop['stop']) => boolean = couldImprove,
): Promise<void> {
  const { services, inTenant } = context;
  const jobs = await inTenant(({ db }) =>
    db
      .selectFrom('jobs')
      .select(['id', 'status', ...STOP_COLUMNS])
      .where('id', '=', anyOf(ids))
      .where('deleted_at', 'is', null)
      .execute(),
  );
  const stops = jobs.flatMap((job) =>
    STOPS.filter((stop) => isWanted(job, stop)).map((stop) => toJobStop(job, stop)),
  );
  if (stops.length === 0) return;
  const regions = await listRegions(services.config.dataDir);
  const matches = await searchRegions(regions, stops, context);
  const closedIds = new Set(jobs.filter(({ status }) => isClosed(status)).map(({ id }) => id));

  await inTenant(async (tx) => {
    const known = await readKnownPlaces(
      tx,
      stops.map(({ key }) => key),
    );
    const found = stops.map((stop, index): Found => {
      const match: Match = matches[index] ?? { status: 'not_found' };
      const place = known.get(stop.key);
      const isHouse = match.status === 'placed' && match.precision === 'house';
      if (!place || (isHouse && place.source !== 'pin')) return { ...stop, match, source: 'region' };
      const { lat, lng, source } = place;
      return { ...stop, match: { status: 'placed', precision: 'house', lat, lng }, source };
    });

    // What is ambiguous here would only be guessed at elsewhere.
    const isForOutside = ({ id, match }: Found) =>
      !closedIds.has(id) &&
      (match.status === 'placed' ? match.precision !== 'house' : match.status === 'not_found');
    const unsure = found.filter(isForOutside);
    const forOutside = new Set(unsure.length > 0 && (await readGeocoder(tx, services)) ? unsure : []);
    await storeMatches(
      tx,
      found.filter((entry) => entry.match.status === 'placed' || !forOutside.has(entry)),
    );
    if (forOutside.size > 0)
      tx.enqueue(askOutside, { stops: unsure.map(({ id, stop, key }) => ({ id, stop, key })), failures: 0 });
    await tx.db
      .insertInto('geocoding_states')
      .values({ regions: regionsKey(regions), problem: null })
      .onConflict((conflict) => conflict.column('organisation_id').doNothing())
      .execute();
  });
}

export const geocodeChangedJobs: JobSubscriber = {
  name: 'geocode-changed-jobs',
  events: ['created', 'updated', 'restored', 'undone'],
  timeoutSeconds: 180,
  async run({ changes }, context) {
    const ids = [...new Set(changes.map(({ job_id }) => job_id))];
    for (let start = 0; start < ids.length; start += MAX_JOBS_PER_BATCH) {
      const batch = ids.slice(start, start + MAX_JOBS_PER_BATCH);
      await geocodeJobs(context, batch, (job, stop) => job[STOP_FIELDS[stop].status] === 'waiting');
    }
  },
};
