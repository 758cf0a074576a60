import type { Organisation } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import type { Services } from '../../platform/services';
import { readBrand } from '../organisation/brand';
import { readTrackingSettings } from './tracking-settings';

/** The brand on a public page. The colour is the organisation's, so a group with its own brand goes without. */
export async function readSender(
  tx: TenantTransaction,
  services: Services,
  organisation: Organisation,
  groupId: string | null,
) {
  const { is_group, ...brand } = await readBrand(tx, services, organisation, groupId);
  return { ...brand, colour: (!is_group && (await readTrackingSettings(tx, organisation)).colour) || null };
}
