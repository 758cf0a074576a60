import { dateInZone } from '@kerbside/domain/dates/calendar-date';
import { isClosed, type Outcome } from '@kerbside/domain/jobs/job-status';
import { needsReason } from '@kerbside/domain/lockers/booking-status';
import type { Actor } from '../../../platform/actor';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { invalidField } from '../../../platform/errors';
import { message } from '../../../platform/messages';
import type { Signer } from '../../../platform/signer';
import { insertProofs } from '../../proofs/insert-proofs';
import { barrierFor, pinOf } from '../lsp-users/lsp-pins';
import { findByReference } from '../lsp-users/save-lsp-user';
import type { BookingRow } from '../tables';
import type { BookingBatch } from './booking-batch';
import { depositParcel } from './deposit-parcel';
import { expireBooking } from './expire-bookings';
import { giveUp } from './job-address';
import { callOffRetrieval } from './retrieval-job';
import type { Report } from './schemas';
import { stepBooking } from './step-booking';

/** The name of the courier whose PIN a station was given, if it asks for that to be checked. */
async function checkCourier({ tx, actor }: BookingBatch, signer: Signer, { status, lsp_user }: Report) {
  if (!lsp_user) return null;
  const user = await findByReference(tx, lsp_user.reference_number);
  if (!user || pinOf(signer, user) !== lsp_user.pin)
    throw invalidField('lsp_user', 'invalid', message('lockers.wrongPin'));
  const today = dateInZone(tx.now, actor.organisation.timeZone);
  const barrier = barrierFor(user, status === 'retrieved' ? 'Collection' : 'Delivery', today);
  if (barrier)
    throw invalidField('lsp_user', barrier, message(`lockers.barriers.${barrier}`, { name: user.full_name }));
  return user.full_name;
}

async function finishJob(batch: BookingBatch, jobId: string, outcome: Outcome, reason: string | null = null) {
  const proof = { jobId, outcome, reason, happenedAt: batch.tx.now };
  batch.changeJob(jobId, (draft) => {
    if (outcome !== 'failed') draft.implyPickUp(proof);
    draft.changeStatus(outcome, proof);
  });
  await insertProofs(batch.tx, batch.actor, [{ ...proof, items: [], flag: null }]);
}

async function applyReport(batch: BookingBatch, booking: BookingRow, report: Report): Promise<void> {
  const { status, reason, compartment, collection_code } = report;
  const { job_id, retrieval_job_id } = booking;
  switch (status) {
    case 'deposited':
      await finishJob(batch, job_id, 'completed');
      booking.compartment = compartment || booking.compartment;
      booking.collection_code = collection_code ?? booking.collection_code;
      return depositParcel(batch, booking, { reason });
    case 'expired':
      return expireBooking(batch, booking);
    case 'failed_booking':
      return giveUp(batch, booking, status, { reason });
    case 'failed_delivery':
      await finishJob(batch, job_id, 'failed', reason);
      break;
    case 'delivered':
      if (collection_code && collection_code !== booking.collection_code)
        throw invalidField('collection_code', 'invalid', message('lockers.wrongCode'));
      callOffRetrieval(batch, booking);
      break;
    default:
      if (
        retrieval_job_id &&
        !batch.job(retrieval_job_id).deleted_at &&
        !isClosed(batch.job(retrieval_job_id).status)
      )
        await finishJob(batch, retrieval_job_id, status === 'retrieved' ? 'completed' : 'failed', reason);
      else callOffRetrieval(batch, booking);
  }
  batch.move(booking, status, { reason });
}

/** Records what happened at a station, and gives the job that it finishes its outcome. */
export function reportStatus(
  tx: TenantTransaction,
  actor: Actor,
  signer: Signer,
  id: string,
  report: Report,
) {
  const { status, reason } = report;
  if (needsReason(status) && !reason)
    throw invalidField('reason', 'cannot be blank', message('lockers.sayWhy'));
  return stepBooking(tx, actor, { id, step: status }, async (batch, booking) => {
    const courier = await checkCourier(batch, signer, report);
    if (status === 'deposited' || status === 'retrieved') booking.lsp_user_name = courier;
    await applyReport(batch, booking, report);
  });
}
