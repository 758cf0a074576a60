import type { SigningRequest } from '@kerbside/domain/tracking/contactless';
import type { Organisation } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { ApiError } from '../../platform/errors';
import { message } from '../../platform/messages';
import type { Services } from '../../platform/services';
import { readOrganisation } from '../credentials/read-actor';
import { openKey } from '../credentials/signed-keys';
import { JobBatch } from '../jobs/changes/job-batch';
import { selectStanding } from '../jobs/views/signing-requests';
import { recipientActor } from '../tracking/recipient-actor';

export interface Signatory {
  organisation: Organisation;
  requestId: string;
  jobId: string;
}

const invalidLink = () => new ApiError('not_found', message('contactless.invalidLink'));

const findOpenRequest = (tx: TenantTransaction, id: string) =>
  selectStanding(tx)
    .where('signing_requests.id', '=', id)
    .where('signed_at', 'is', null)
    .where('expires_at', '>', tx.now)
    .executeTakeFirstOrThrow(invalidLink);

/** A forged, used or expired link, and one whose job has moved on, all get one answer. */
export async function openSigningLink(services: Services, token: string): Promise<Signatory> {
  const key = openKey(services.signer, 'contactless', token);
  if (!key) throw invalidLink();
  return services.inTenant(key.organisationId, async (tx) => {
    const { job_id } = await findOpenRequest(tx, key.id);
    const organisation = await readOrganisation(tx);
    if (!organisation) throw invalidLink();
    return { organisation, requestId: key.id, jobId: job_id };
  });
}

/** Keeps the signature for the phone, which hears of it with the job's new history entry. */
export async function sign(
  tx: TenantTransaction,
  { organisation, requestId, jobId }: Signatory,
  signature: NonNullable<SigningRequest['signature']>,
): Promise<void> {
  const batch = await JobBatch.lock(tx, recipientActor(organisation), [jobId]);
  // Again, now that the job is locked: of two who sign at once, one is too late.
  await findOpenRequest(tx, requestId);
  await tx.db
    .updateTable('signing_requests')
    .set({ signed_at: tx.now, signature: JSON.stringify(signature) })
    .where('id', '=', requestId)
    .execute();
  batch.change(jobId, (draft) => draft.record('signed'));
  await batch.save();
}
