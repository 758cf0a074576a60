import { type GeocodedColumns, STOP_FIELDS, STOPS, type Stop } from '@kerbside/domain/addresses/placing';
import { MAX_JOBS_PER_BATCH } from '@kerbside/domain/jobs/job-limits';
import { isClosed } from '@kerbside/domain/jobs/job-status';
import type { LatLng } from '@kerbside/domain/positions/distance';
import { sql } from 'kysely';
import type { Actor } from '../../../platform/actor';
import { recordAudit } from '../../../platform/audit/record-audit';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { ApiError, forbidden, notFound } from '../../../platform/errors';
import { message } from '../../../platform/messages';
import { inScope } from '../../jobs/job-access';
import { onlyResult, refusal } from '../../jobs/job-result';
import { placeJobs } from '../../jobs/place-jobs';
import { updateJobs } from '../../jobs/update-jobs';
import { rememberPlace } from '../known-places';
import { isOnEarth } from '../outside/judge-places';
import { queueGeocoding } from '../retry-unplaced';
import {
  type JobStop,
  keyWords,
  STOP_COLUMNS,
  type StopRow,
  selectOpenJobs,
  toColumns,
  toJobStop,
} from '../stops';
import { isNumber } from '../text/words';
import { canSeeStop } from './review-day';

interface StopOfJob {
  id: string;
  stop: Stop;
}

async function readStop(tx: TenantTransaction, actor: Actor, { id, stop }: StopOfJob) {
  const job = await tx.db
    .selectFrom('jobs')
    .select(['id', 'do_number', 'status', ...STOP_COLUMNS])
    .where('id', '=', id)
    .where('deleted_at', 'is', null)
    .where(inScope(actor))
    .executeTakeFirst();
  if (!job) throw notFound();
  if (!canSeeStop(actor, stop)) throw forbidden();
  if (isClosed(job.status)) throw new ApiError('update_failed', message('geocoding.finished'));
  const address = toJobStop(job, stop);
  if (!address.query.text) throw new ApiError('update_failed', message('geocoding.noAddress'));
  return { job, address };
}

/** Changes the stops of open jobs that have this address and no coordinates of their own. Answers with their ids. */
async function changeStopsAt(
  tx: TenantTransaction,
  actor: Actor,
  { id, key, query }: JobStop,
  change: (stop: Stop) => Partial<GeocodedColumns>,
): Promise<string[]> {
  // Spellings differ, but digits do not, so the house number rules out most jobs in the database.
  const pattern = `(^|\\D)${keyWords(query.text).find(isNumber) ?? '.*'}(\\D|$)`;
  const mentionsNumber = (stop: Stop) => {
    const { text, status } = STOP_FIELDS[stop];
    const fields = sql.join(text.map((name) => sql.ref(name)));
    return sql<boolean>`(${sql.ref(status)} is not null and concat_ws(' ', ${fields}) ~ ${pattern})`;
  };
  const jobs = await selectOpenJobs(tx)
    .select(['id', 'status', ...STOP_COLUMNS])
    .where(inScope(actor))
    .where((where) => where.or([where('id', '=', id), ...STOPS.map(mentionsNumber)]))
    .execute();
  const stopsAt = (job: StopRow) =>
    STOPS.filter((stop) => job[STOP_FIELDS[stop].status] !== null && toJobStop(job, stop).key === key);
  const ids = jobs.filter((job) => stopsAt(job).length > 0).map((job) => job.id);

  for (let start = 0; start < ids.length; start += MAX_JOBS_PER_BATCH) {
    await placeJobs(tx, ids.slice(start, start + MAX_JOBS_PER_BATCH), (job) =>
      Object.assign({}, ...stopsAt(job).map(change)),
    );
  }
  return ids;
}

/** Remembers where an address is, and moves its open jobs there. Answers how many other jobs moved. */
export async function pinAddress(
  tx: TenantTransaction,
  actor: Actor,
  target: StopOfJob,
  place: LatLng,
): Promise<number> {
  const { job, address } = await readStop(tx, actor, target);
  if (!isOnEarth(place))
    throw refusal('validation_failed', 'lat', 'invalid', message('geocoding.nullIsland'));
  const { ownLat, ownLng, status } = STOP_FIELDS[target.stop];
  const isOwnPinMoved =
    job[status] === null && (Number(job[ownLat]) !== place.lat || Number(job[ownLng]) !== place.lng);
  // A job's own coordinates outrank every pin, so they are edited, with the right and the history that takes.
  if (isOwnPinMoved) {
    const input = { [ownLat]: place.lat, [ownLng]: place.lng };
    onlyResult(await updateJobs(tx, actor, [{ id: job.id, input }]));
  }

  await rememberPlace(tx, address.key, place, 'pin');
  const moved = await changeStopsAt(tx, actor, address, (stop) =>
    toColumns(stop, { status: 'placed', precision: 'house', ...place }, 'pin'),
  );
  // Announces a job whose own coordinates were only confirmed.
  if (!moved.includes(job.id)) await placeJobs(tx, [job.id], () => ({}));
  await recordAudit(tx, actor, { action: 'address.pinned', subject: job.do_number });
  return moved.filter((id) => id !== job.id).length;
}

/** Drops an address's pin, and has its open jobs looked up afresh. */
export async function forgetPin(tx: TenantTransaction, actor: Actor, target: StopOfJob): Promise<void> {
  const { job, address } = await readStop(tx, actor, target);
  await tx.db.deleteFrom('known_places').where('address_key', '=', address.key).execute();
  const ids = await changeStopsAt(tx, actor, address, (stop) => ({
    ...toColumns(stop, { status: 'not_found' }, 'pin'),
    [STOP_FIELDS[stop].status]: 'waiting',
  }));
  queueGeocoding(tx, ids);
  await recordAudit(tx, actor, { action: 'address.unpinned', subject: job.do_number });
}
