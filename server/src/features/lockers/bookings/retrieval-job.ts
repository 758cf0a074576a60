import { isClosed } from '@kerbside/domain/jobs/job-status';
import { notFound } from '../../../platform/errors';
import { message } from '../../../platform/messages';
import { JobDraft } from '../../jobs/changes/job-draft';
import { JobIdentities } from '../../jobs/changes/job-identities';
import { blankJob } from '../../jobs/changes/new-job';
import type { BookingRow } from '../tables';
import type { BookingBatch } from './booking-batch';
import { addressOfStation } from './job-address';

/** Not the recipient's name or numbers: the collection is no business of theirs, and must send them nothing. */
const CARRIED = [
  'group_id',
  'contractor_group_id',
  'number_of_shipping_labels',
  'weight',
  'country',
] as const;
const MAX_STEM_LENGTH = 200;

/** The parcel's own number, so that its label scans. If that is taken today, `DO-7` becomes `DO-7-2`. */
async function claimNumber({ tx, actor, newJobs }: BookingBatch, { job }: JobDraft, number: string) {
  const unsaved = [{ date: job.date, jobs: newJobs.length }];
  for (let count = 1; ; count += 1) {
    job.do_number = count > 1 ? `${number.slice(0, MAX_STEM_LENGTH)}-${count}` : number;
    const identities = await JobIdentities.read(tx, actor, [job], { unsaved });
    const isTaken =
      identities.holderOf(job) || newJobs.some((other) => other.job.do_number === job.do_number);
    if (!isTaken) return identities.claim(job);
  }
}

/** Flags a booking, and makes today's collection that fetches its parcel back. Only the plan's limit can refuse. */
export async function flagForRetrieval(batch: BookingBatch, booking: BookingRow): Promise<void> {
  const { now } = batch.tx;
  const station = batch.stationOf(booking);
  if (!station) throw notFound();
  const delivery = batch.job(booking.job_id);
  const carried = Object.fromEntries(CARRIED.map((name) => [name, delivery[name]]));
  const collection = new JobDraft(null, { ...blankJob(now), ...carried }, now);
  collection.set({
    ...addressOfStation(station),
    ...{ type: 'Collection', status: 'dispatched', primary_job_status: 'dispatched' },
    ...{ date: batch.today, start_date: batch.today, source: message('lockers.retrievalSource') },
  });
  await claimNumber(batch, collection, delivery.do_number);
  collection.record('created');
  callOffRetrieval(batch, booking);
  batch.newJobs.push(collection);
  booking.retrieval_job_id = collection.job.id;
  batch.move(booking, 'flagged_for_retrieval');
}

/** No van need go any more. */
export function callOffRetrieval(batch: BookingBatch, booking: BookingRow): void {
  const id = booking.retrieval_job_id;
  booking.retrieval_job_id = null;
  if (id && !isClosed(batch.job(id).status)) batch.changeJob(id, (draft) => draft.changeStatus('cancelled'));
}
