import { randomInt } from 'node:crypto';
import { KERBSIDE_ID_ALPHABET } from '@kerbside/domain/driver/kerbside-id';
import { SHORT_CODE_DIGITS } from '@kerbside/domain/driver/short-code';
import { isClosed } from '@kerbside/domain/jobs/job-status';
import { unpaidAmount } from '@kerbside/domain/jobs/unpaid-amount';
import { holdsLocker } from '@kerbside/domain/lockers/booking-status';
import type { Actor } from '../../../platform/actor';
import { anyOf } from '../../../platform/database/any-of';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { invalidField } from '../../../platform/errors';
import { newId } from '../../../platform/ids';
import { type MessageKey, message } from '../../../platform/messages';
import { checkPermission } from '../../jobs/changes/check-scope';
import { inScope } from '../../jobs/job-access';
import { attempt, type JobResult } from '../../jobs/job-result';
import type { JobRow } from '../../jobs/tables';
import { jobPlace } from '../../jobs/views/job-place';
import type { Station } from '../stations/find-stations';
import type { BookingRow } from '../tables';
import { BookingBatch } from './booking-batch';
import { nearestWithRoom, obstacleAt } from './choose-station';
import { addressOf, sendToStation } from './job-address';

const TRANSACTION_ID_LENGTH = 10;

export interface BookingWish
  extends Partial<Pick<BookingRow, 'expiry_days' | 'transaction_id' | 'collection_code'>> {
  /** Without one, each job gets the nearest station that has room. */
  station_id?: string | null;
}

const randomText = (alphabet: string, length: number) =>
  Array.from({ length }, () => alphabet[randomInt(alphabet.length)]).join('');

const refuseJob = (key: MessageKey, code = 'invalid') => invalidField('job_id', code, message(key));

/** Adds a booking that holds a locker at the station, or one that has failed for the reason given. */
export function addBooking(
  batch: BookingBatch,
  values: BookingWish & Pick<BookingRow, 'job_id' | 'home'>,
  failure: string | null,
): BookingRow {
  const booking: BookingRow = {
    ...{ id: newId(), job_id: values.job_id, home: values.home, created_at: batch.tx.now },
    transaction_id: values.transaction_id ?? `LK${randomText(KERBSIDE_ID_ALPHABET, TRANSACTION_ID_LENGTH)}`,
    collection_code: values.collection_code ?? randomText('0123456789', SHORT_CODE_DIGITS),
    station_id: values.station_id ?? null,
    expiry_days: values.expiry_days ?? batch.settings.expiry_days,
    ...{ status: 'failed_booking', is_current: false, address: null, reason: null, retrieval_job_id: null },
    ...{ expiry_date: null, compartment: null, lsp_user_name: null, deposited_at: null, removed_at: null },
  };
  batch.bookings.push(booking);
  batch.move(booking, failure ? 'failed_booking' : 'booked', { reason: failure });
  if (!failure) sendToStation(batch, booking);
  return booking;
}

function checkBookable(job: JobRow, current: BookingRow | undefined, wanted: Station | undefined): void {
  if (job.type !== 'Delivery') throw refuseJob('lockers.notADelivery');
  if (isClosed(job.status)) throw refuseJob('lockers.jobClosed');
  if (unpaidAmount(job)) throw refuseJob('lockers.cashDue');
  const isMoving = current?.status === 'booked' && wanted && wanted.id !== current.station_id;
  if (current && holdsLocker(current.status) && !isMoving)
    throw refuseJob('lockers.alreadyBooked', 'is already taken');
}

function book(batch: BookingBatch, job: JobRow, wish: BookingWish, wanted: Station | undefined): BookingRow {
  const current = batch.currentBooking(job.id);
  checkBookable(job, current, wanted);
  const place = jobPlace(job);
  if (!wanted && !place) throw refuseJob('lockers.notPlaced');
  const station = wanted ?? (place ? nearestWithRoom(batch, place) : undefined);
  const failure = station
    ? obstacleAt(station)
    : message('lockers.reasons.noneNear', { distance: batch.settings.nearest_km });

  const home = current?.address === job.address ? current.home : addressOf(job);
  if (current && !failure) {
    current.is_current = false;
    if (current.status === 'booked')
      batch.move(current, 'cancelled', { reason: message('lockers.reasons.moved') });
  }
  return addBooking(batch, { ...wish, job_id: job.id, home, station_id: station?.id }, failure);
}

/** Answers each job with its booking's id. A station that is full or closed makes a booking that has failed. */
export async function bookLockers(
  tx: TenantTransaction,
  actor: Actor,
  jobIds: string[],
  wish: BookingWish,
): Promise<JobResult[]> {
  // It changes each job's address.
  checkPermission(actor, 'jobs.update');
  const reached = await tx.db
    .selectFrom('jobs')
    .select('id')
    .where('id', '=', anyOf(jobIds))
    .where(inScope(actor))
    .where('deleted_at', 'is', null)
    .execute();
  const ids = reached.map(({ id }) => id);
  const batch = await BookingBatch.lock(tx, actor, ids);
  const wanted = batch.stationOf({ station_id: wish.station_id ?? null });
  if (wish.station_id && !wanted)
    throw invalidField('station_id', 'not_found', message('lockers.unknownStation'));
  if (wish.transaction_id) await checkIdIsFree(tx, wish.transaction_id);

  const results = jobIds.map((id) =>
    attempt(() => {
      if (!ids.includes(id)) throw refuseJob('lockers.unknownJob', 'not_found');
      return { id: book(batch, batch.job(id), wish, wanted).id };
    }),
  );
  await batch.save();
  return results;
}

async function checkIdIsFree(tx: TenantTransaction, id: string): Promise<void> {
  const holder = tx.db.selectFrom('locker_bookings').select('id').where('transaction_id', '=', id);
  if (await holder.executeTakeFirst())
    throw invalidField('transaction_id', 'is already taken', message('lockers.transactionTaken', { id }));
}
