import { DRIVER_OPEN_STATUSES, type JobType } from '@kerbside/domain/jobs/job-status';
import type { DriverContactless, SigningRequest } from '@kerbside/domain/tracking/contactless';
import { anyOf } from '../../platform/database/any-of';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import type { Services } from '../../platform/services';
import { readSettings } from '../../platform/settings/settings';
import { publicPagesUrl } from '../tracking/public-pages';
import { makeKey } from '../tracking/signed-keys';
import { contactlessSettings } from './schemas';

/** Requests whose job is still open, and still on the van that asked. */
export function selectStanding(tx: TenantTransaction) {
  return tx.db
    .selectFrom('signing_requests')
    .innerJoin('jobs', 'jobs.id', 'signing_requests.job_id')
    .whereRef('jobs.vehicle_id', '=', 'signing_requests.vehicle_id')
    .where('jobs.deleted_at', 'is', null)
    .where('jobs.status', 'in', [...DRIVER_OPEN_STATUSES])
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

/** For which jobs a driver may ask, and how the link may be sent. */
export async function readOffer(tx: TenantTransaction): Promise<Omit<DriverContactless, 'requests'>> {
  const { deliveries, collections, by_email, by_sms } = await readSettings(tx, contactlessSettings);
  const types: JobType[] = [];
  if (deliveries) types.push('Delivery');
  if (collections) types.push('Collection');
  return {
    types,
    channels: (['email', 'sms'] as const).filter((one) => (one === 'sms' ? by_sms : by_email)),
  };
}

/** What a phone's day holds of it. */
export async function viewContactless(
  tx: TenantTransaction,
  services: Services,
  jobIds: string[],
): Promise<DriverContactless> {
  return {
    ...(await readOffer(tx)),
    requests: [...(await readSigningRequests(tx, services, jobIds)).values()],
  };
}
