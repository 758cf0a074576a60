import { isClosed, isCompleted } from '@kerbside/domain/jobs/job-status';
import { unpaidAmount } from '@kerbside/domain/jobs/unpaid-amount';
import { type BookingStatus, holdsLocker, wasDeposited } from '@kerbside/domain/lockers/booking-status';
import { systemActor } from '../../../platform/actor';
import { anyOf } from '../../../platform/database/any-of';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { message } from '../../../platform/messages';
import { readOrganisation } from '../../credentials/read-actor';
import type { JobSubscriber } from '../../jobs/changes/job-subscribers';
import type { JobRow } from '../../jobs/tables';
import { readMilestones } from '../../jobs/views/job-parts';
import type { BookingRow } from '../tables';
import { addBooking } from './book-lockers';
import { BookingBatch, type Occasion, selectBookingsOf } from './booking-batch';
import { obstacleAt } from './choose-station';
import { depositParcel } from './deposit-parcel';
import { giveUp, readdress, sendToStation } from './job-address';

// A booking is brought in line with its job as that is now, so changes may be heard of late, twice or out of order.
// A job that is only cancelled or deleted is left untouched, so that its Undo still works, and revives the booking.

const JOBS_AT_ONCE = 100;

function statusBeforeDeposit({ status, deleted_at }: JobRow): BookingStatus {
  if (status === 'failed') return 'failed_delivery';
  return deleted_at || isClosed(status) ? 'cancelled' : 'booked';
}

function followDelivery(batch: BookingBatch, booking: BookingRow, occasion: Occasion): void {
  const job = batch.job(booking.job_id);
  const because = (reason: string | null) => ({ ...occasion, reason });
  if (!booking.is_current) {
    if (booking.status === 'booked')
      giveUp(batch, booking, 'cancelled', because(message('lockers.reasons.deliveredElsewhere')));
    return;
  }
  if (isCompleted(job.status)) {
    if (wasDeposited(booking.status)) return;
    if (job.address !== booking.address) sendToStation(batch, booking);
    depositParcel(batch, booking, { ...occasion, happened_at: job.pod_at ?? undefined });
    return;
  }
  // Reopening a job takes back a deposit, but not what has happened to the parcel since.
  if (wasDeposited(booking.status) && booking.status !== 'deposited') return;
  Object.assign(booking, { deposited_at: null, expiry_date: null });

  const status = statusBeforeDeposit(job);
  const station = batch.stationOf(booking);
  const obstacle = status === 'booked' && !holdsLocker(booking.status) && station && obstacleAt(station);
  if (job.address !== booking.address || job.type !== 'Delivery')
    giveUp(batch, booking, 'cancelled', because(message('lockers.reasons.jobChanged')));
  else if (status === 'booked' && unpaidAmount(job))
    giveUp(batch, booking, 'cancelled', because(message('lockers.cashDue')));
  else if (obstacle) giveUp(batch, booking, 'failed_booking', because(obstacle));
  else if (status !== booking.status)
    batch.move(
      booking,
      status,
      because(status === 'cancelled' ? message('lockers.reasons.jobStopped') : job.reason),
    );
}

function statusOfRetrieval({ status, deleted_at }: JobRow, isOverdue: boolean): BookingStatus {
  if (isCompleted(status)) return 'retrieved';
  if (status === 'failed') return 'failed_retrieval';
  if (!deleted_at && !isClosed(status)) return 'flagged_for_retrieval';
  return isOverdue ? 'expired' : 'deposited';
}

function followRetrieval(batch: BookingBatch, booking: BookingRow, job: JobRow, occasion: Occasion): void {
  const isOverdue = booking.status === 'expired' || (booking.expiry_date ?? '') < batch.today;
  const status = statusOfRetrieval(job, isOverdue);
  // Left for the night's round, which also tells the recipient.
  const isDueToExpire = status === 'expired' && booking.status === 'deposited';
  if (status === booking.status || isDueToExpire) return;
  batch.move(booking, status, { ...occasion, reason: job.reason });
  batch.noteOnJob(booking);
}

/** A retrieval's next attempt takes its place. A deposit's gets a new booking, or goes to the door if there is no room. */
function followReattempt(batch: BookingBatch, job: JobRow): void {
  for (const booking of [...batch.bookings]) {
    const station = batch.stationOf(booking);
    if (booking.retrieval_job_id === job.previous_attempt_id) booking.retrieval_job_id = job.id;
    if (booking.job_id !== job.previous_attempt_id || !booking.is_current || !station) continue;
    if (job.address !== booking.address || batch.bookings.some(({ job_id }) => job_id === job.id)) continue;
    const { home, expiry_days } = booking;
    const obstacle = obstacleAt(station);
    addBooking(batch, { job_id: job.id, station_id: station.id, home, expiry_days }, obstacle);
    if (obstacle) readdress(batch, job.id, home);
  }
}

export async function followJobs(batch: BookingBatch): Promise<void> {
  const decidingJob = ({ job_id, retrieval_job_id }: BookingRow) => retrieval_job_id ?? job_id;
  const histories = await readMilestones(batch.tx, batch.bookings.map(decidingJob));
  for (const booking of batch.bookings) {
    const { actor_kind, actor_name, happened_at } = histories.get(decidingJob(booking))?.at(-1) ?? {};
    const occasion = { actor_kind, actor_name, happened_at };
    if (booking.retrieval_job_id)
      followRetrieval(batch, booking, batch.job(booking.retrieval_job_id), occasion);
    else followDelivery(batch, booking, occasion);
  }
}

/** Of these jobs, those that have a booking or whose last attempt had one. */
async function findConcerned(tx: TenantTransaction, ids: string[]) {
  if (!(await tx.db.selectFrom('locker_bookings').select('id').limit(1).executeTakeFirst())) return [];
  const jobs = await tx.db
    .selectFrom('jobs')
    .select(['id', 'previous_attempt_id'])
    .where('id', '=', anyOf(ids))
    .execute();
  const chains = jobs.map(({ id, previous_attempt_id }) =>
    previous_attempt_id ? [id, previous_attempt_id] : [id],
  );
  const bookings = await selectBookingsOf(tx, chains.flat()).select(['job_id', 'retrieval_job_id']).execute();
  const booked = new Set(bookings.flatMap(({ job_id, retrieval_job_id }) => [job_id, retrieval_job_id]));
  return chains.filter((chain) => chain.some((id) => booked.has(id)));
}

async function followChains(tx: TenantTransaction, chains: string[][]): Promise<void> {
  const organisation = await readOrganisation(tx);
  if (!organisation) return;
  const batch = await BookingBatch.lock(tx, systemActor(organisation), chains.flat());
  // First, so that a failed attempt has freed its locker for the next.
  await followJobs(batch);
  const reattempts = chains.flatMap(([id, previous]) => (id && previous ? batch.job(id) : []));
  for (const job of reattempts) followReattempt(batch, job);
  if (reattempts.length > 0) await followJobs(batch);
  await batch.save();
}

export const followBookedJobs: JobSubscriber = {
  name: 'follow-booked-jobs',
  events: ['created', 'updated', 'status_changed', 'reopened', 'deleted', 'restored', 'undone'],
  async run({ changes }, { inTenant }) {
    const chains = await inTenant((tx) =>
      findConcerned(tx, [...new Set(changes.map(({ job_id }) => job_id))]),
    );
    for (let start = 0; start < chains.length; start += JOBS_AT_ONCE)
      await inTenant((tx) => followChains(tx, chains.slice(start, start + JOBS_AT_ONCE)));
  },
};
