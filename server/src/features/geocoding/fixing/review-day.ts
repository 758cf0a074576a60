import { type AddressState, STOP_FIELDS, STOPS, type Stop } from '@kerbside/domain/addresses/placing';
import { distanceMeters, type LatLng } from '@kerbside/domain/positions/distance';
import type { Actor } from '../../../platform/actor';
import { anyOf } from '../../../platform/database/any-of';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { canSeeField, inScope } from '../../jobs/job-access';
import { readKnownPlaces } from '../known-places';
import { STOP_COLUMNS, selectOpenJobs, toJobStop } from '../stops';
import { findOutliers } from './find-outliers';

const PLACE_COLUMNS = Object.values(STOP_FIELDS).flatMap(({ text, ...place }) => Object.values(place));
const SAME_PIN_METERS = 5;

export interface ReviewedStop {
  id: string;
  stop: Stop;
  state: AddressState;
  place: LatLng | null;
  farMeters: number | null;
}

/** Someone from whom a stop's address or position is hidden neither sees nor fixes it. */
export function canSeeStop(actor: Actor, stop: Stop): boolean {
  const { text, ...place } = STOP_FIELDS[stop];
  return [text[0], ...Object.values(place)].every((name) => canSeeField(actor, name));
}

/** A far stop whose own coordinates someone has confirmed is no longer in doubt. */
async function markConfirmed(tx: TenantTransaction, far: ReviewedStop[]): Promise<void> {
  if (far.length === 0) return;
  const jobs = await tx.db
    .selectFrom('jobs')
    .select(['id', 'status', ...STOP_COLUMNS])
    .where('id', '=', anyOf(far.map(({ id }) => id)))
    .execute();
  const keys = far.map(({ id, stop }) => {
    const job = jobs.find((candidate) => candidate.id === id);
    return job ? toJobStop(job, stop).key : '';
  });
  const known = await readKnownPlaces(tx, keys);
  for (const [index, stop] of far.entries()) {
    const pin = known.get(keys[index] ?? '');
    if (pin?.source === 'pin' && stop.place && distanceMeters(pin, stop.place) < SAME_PIN_METERS)
      stop.state = 'pinned';
  }
}

/** Every stop of a day's open jobs, with how far its position can be trusted. It reads no address text. */
export async function reviewDay(tx: TenantTransaction, actor: Actor, date: string): Promise<ReviewedStop[]> {
  const jobs = await selectOpenJobs(tx)
    .select(['id', ...PLACE_COLUMNS])
    .where('date', '=', date)
    .where(inScope(actor))
    .orderBy('do_number')
    .orderBy('id')
    .execute();
  const visible = STOPS.filter((stop) => canSeeStop(actor, stop));
  const stops = jobs.flatMap((job) =>
    visible.flatMap((stop): ReviewedStop | [] => {
      const fields = STOP_FIELDS[stop];
      const status = job[fields.status];
      const [lat, lng] = status
        ? [job[fields.lat], job[fields.lng]]
        : [job[fields.ownLat], job[fields.ownLng]];
      const place = lat !== null && lng !== null ? { lat: Number(lat), lng: Number(lng) } : null;
      if (!status && !place) return [];
      const placed = job[fields.source] === 'pin' ? 'pinned' : (job[fields.precision] ?? 'house');
      return {
        id: job.id,
        stop,
        place,
        farMeters: null,
        state: status && status !== 'placed' ? status : placed,
      };
    }),
  );

  const outliers = findOutliers(stops.flatMap((stop) => (stop.place ? { ...stop.place, stop } : [])));
  for (const [{ stop }, farMeters] of outliers)
    if (stop.state !== 'pinned') Object.assign(stop, { state: 'far', farMeters });
  await markConfirmed(
    tx,
    stops.filter(({ state }) => state === 'far'),
  );
  return stops;
}
