import type { Actor } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { invalidField } from '../../platform/errors';
import { message } from '../../platform/messages';
import type { VehicleGroupsInput } from './schemas';
import type { VehicleGroups } from './vehicle-access';

/** The groups and contractor groups whose names an actor may know. */
export async function readKnownGroups(tx: TenantTransaction, { scope }: Actor) {
  async function read(table: 'groups' | 'contractor_groups', reach: string[] | null) {
    const rows = await tx.db.selectFrom(table).select(['id', 'name']).orderBy('name').execute();
    return rows.filter(({ id }) => !reach || reach.includes(id));
  }
  return {
    groups: await read('groups', scope.groupIds),
    contractorGroups: await read('contractor_groups', scope.contractorGroupIds),
  };
}

/** A vehicle's groups after a change. Those that the actor cannot see stay as they are. */
export async function readVehicleGroups(
  tx: TenantTransaction,
  actor: Actor,
  { groups, contractor_group_id }: VehicleGroupsInput,
  before?: VehicleGroups,
): Promise<VehicleGroups> {
  const { groupIds, contractorGroupIds } = actor.scope;
  const known = await readKnownGroups(tx, actor);
  const after = { ...(before ?? { group_ids: [], contractor_group_id: contractorGroupIds?.[0] ?? null }) };

  if (groups !== undefined) {
    const chosen = (groups ?? []).map(({ id, name = '' }) => {
      const found = known.groups.find((group) =>
        id ? group.id === id : group.name.toLowerCase() === name.toLowerCase(),
      );
      if (!found)
        throw invalidField('groups', 'not_found', message('vehicles.unknownGroup', { value: id ?? name }));
      return found.id;
    });
    const unseen = after.group_ids.filter((id) => groupIds && !groupIds.includes(id));
    if (chosen.length === 0 && unseen.length > 0)
      throw invalidField('groups', 'invalid', message('vehicles.outOfReach'));
    after.group_ids = [...new Set([...chosen, ...unseen])];
  }

  if (contractor_group_id !== undefined && contractor_group_id !== after.contractor_group_id) {
    if (contractor_group_id === null && contractorGroupIds)
      throw invalidField('contractor_group_id', 'invalid', message('vehicles.outOfReach'));
    if (contractor_group_id && !known.contractorGroups.some(({ id }) => id === contractor_group_id))
      throw invalidField('contractor_group_id', 'not_found', message('vehicles.unknownContractorGroup'));
    after.contractor_group_id = contractor_group_id;
  }
  return { group_ids: after.group_ids, contractor_group_id: after.contractor_group_id };
}
