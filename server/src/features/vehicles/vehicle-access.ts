import type { LiveTag } from '@kerbside/domain/live/live-messages';
import { type Expression, type SqlBool, sql } from 'kysely';
import type { Actor } from '../../platform/actor';
import { anyOf } from '../../platform/database/any-of';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { type Audience, audiences } from '../../platform/live/audiences';
import { jobAudiencesOf } from '../jobs/job-access';
import type { VehicleRow } from './tables';

// Who reaches a vehicle is decided here and nowhere else. One in no group is shared by all groups.

export type VehicleGroups = Pick<VehicleRow, 'group_ids' | 'contractor_group_id'>;

const SHARED = 'shared';

/** The condition on `vehicles` for the rows that an actor reaches. */
export function vehicleInScope({ scope: { groupIds, contractorGroupIds } }: Actor): Expression<SqlBool> {
  const byGroup = groupIds
    ? sql`(vehicles.group_ids = '{}' or vehicles.group_ids && ${groupIds}::uuid[])`
    : sql`true`;
  const byContractor = contractorGroupIds
    ? sql`vehicles.contractor_group_id = ${anyOf(contractorGroupIds)}`
    : sql`true`;
  return sql<SqlBool>`(${byGroup} and ${byContractor})`;
}

function combine(groups: (string | null)[], contractorGroupIds: (string | null)[]): Audience[] {
  return groups.flatMap((group) => contractorGroupIds.map((id) => audiences.vehicles(group, id)));
}

export function positionAudiencesOf({ scope: { groupIds, contractorGroupIds } }: Actor): Audience[] {
  return combine([SHARED, ...(groupIds ?? [null])], contractorGroupIds ?? [null]);
}

export function vehicleAudiencesOf(actor: Actor): Audience[] {
  return [...positionAudiencesOf(actor), ...jobAudiencesOf(actor).map(audiences.vehicleWork)];
}

/** Every audience of staff that reaches a vehicle. */
export function audiencesOfVehicle({ group_ids, contractor_group_id }: VehicleGroups): Audience[] {
  return combine(group_ids.length > 0 ? [null, ...group_ids] : [SHARED], [
    ...new Set([null, contractor_group_id]),
  ]);
}

/** Tells those who reach the vehicle, as its groups stand now, that it looks different. */
export async function announceVehicle(tx: TenantTransaction, id: string): Promise<void> {
  const vehicle = await tx.db
    .selectFrom('vehicles')
    .select(['group_ids', 'contractor_group_id'])
    .where('id', '=', id)
    .executeTakeFirst();
  for (const audience of vehicle ? audiencesOfVehicle(vehicle) : []) tx.announce(audience, 'Vehicle', [id]);
}

/** For a change that concerns everyone who sees any vehicle. */
export async function announceToFleetStaff(tx: TenantTransaction, tag: LiveTag): Promise<void> {
  const contractors = await tx.db.selectFrom('contractor_groups').select('id').execute();
  for (const audience of combine([SHARED], [null, ...contractors.map(({ id }) => id)]))
    tx.announce(audience, tag);
}
