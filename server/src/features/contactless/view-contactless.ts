import type { JobType } from '@kerbside/domain/jobs/job-status';
import type { DriverContactless } from '@kerbside/domain/tracking/contactless';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import type { Services } from '../../platform/services';
import { readSettings } from '../../platform/settings/settings';
import { readSigningRequests } from '../jobs/views/signing-requests';
import { contactlessSettings } from './schemas';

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
