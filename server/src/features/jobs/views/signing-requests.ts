import { DRIVER_OPEN_STATUSES } from '@kerbside/domain/jobs/job-status';
import type { SigningRequest } from '@kerbside/domain/tracking/contactless';
import { anyOf } from '../../../platform/database/any-of';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import type { Services } from '../../../platform/services';
import { makeKey } from '../../credentials/signed-keys';
import { publicPagesUrl } from './tracking-link';

/** Requests whose job is still open, and still on the van that asked. A job that is reopened needs a new signature. */
export function selectStanding(tx: TenantTransaction) {
  return tx.db
    .selectFrom('signing_requests')
    .innerJoin('jobs', 'jobs.id', 'signing_requests.job_id')
    .whereRef('jobs.vehicle_id', '=', 'signing_requests.vehicle_id')
    .where('jobs.deleted_at', 'is', null)
    .where('jobs.status', 'in', [...DRIVER_OPEN_STATUSES])
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('job_milestones')
            .select('number')
            .whereRef('job_milestones.job_id', '=', 'jobs.id')
            .where('event', '=', 'reopened')
            .whereRef('job_milestones.created_at', '>', 'signing_requests.signed_at'),
        ),
      ),
    )
    .selectAll('signing_requests');
}

/** By job id, the latest request of each of these jobs that has one. */
export async function readSigningRequests(
  tx: TenantTransaction,
  services: Services,
  jobIds: string[],
): Promise<Map<string, SigningRequest>> {
  if (jobIds.length === 0) return new Map();
  const rows = await selectStanding(tx).where('job_id', '=', anyOf(jobIds)).orderBy('expires_at').execute();
  return new Map(
    rows.map(({ id, job_id, expires_at, signature }) => {
      const token = makeKey(services.signer, 'contactless', tx.organisationId, id);
      const isOpen = !signature && expires_at > tx.now;
      const url = isOpen ? `${publicPagesUrl(services)}#/contactless-signature/${token}` : null;
      return [job_id, { id, job_id, url, expires_at: expires_at.toISOString(), signature }];
    }),
  );
}
