import { type Checklist, isQuestion } from '@kerbside/domain/vehicle-checks/checklist';
import { sql } from 'kysely';
import type { Actor } from '../../../platform/actor';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { notFound } from '../../../platform/errors';
import { undeletedVehicles } from '../../vehicles/find-vehicles';
import { vehicleInScope } from '../../vehicles/vehicle-access';

export const undeletedChecklists = (tx: TenantTransaction) =>
  tx.db
    .selectFrom('checklists')
    .selectAll('checklists')
    .where('deleted_at', 'is', null)
    .orderBy(sql`lower(checklists.name) collate "C"`);

export const withItems = (checklists: ReturnType<typeof undeletedChecklists>) =>
  checklists
    .innerJoin('checklist_versions', 'checklist_versions.id', 'checklists.version_id')
    .select('items');

/** How a checklist's vehicles look to an actor. One that applies beyond their groups is theirs to read, not to change. */
export async function readReach(tx: TenantTransaction, actor: Actor) {
  const fleet = await undeletedVehicles(tx)
    .select(['id', sql<boolean | null>`${vehicleInScope(actor)}`.as('is_reached')])
    .execute();
  const isReached = new Map(fleet.map(({ id, is_reached }) => [id, Boolean(is_reached)]));
  const reachesAll = actor.scope.groupIds === null && actor.scope.contractorGroupIds === null;

  return ({ vehicle_ids: named }: Pick<Checklist, 'vehicle_ids'>) => {
    const vehicle_ids = named?.filter((id) => isReached.get(id)) ?? null;
    return {
      vehicle_ids,
      isVisible: reachesAll || vehicle_ids?.length !== 0,
      can_edit: reachesAll || Boolean(named?.every((id) => isReached.get(id) ?? true)),
    };
  };
}

export async function listChecklists(tx: TenantTransaction, actor: Actor, id?: string) {
  const reachOf = await readReach(tx, actor);
  const rows = await withItems(undeletedChecklists(tx))
    .$if(id !== undefined, (query) => query.where('checklists.id', '=', String(id)))
    .execute();
  return rows.flatMap((row) => {
    const { isVisible, ...reach } = reachOf(row);
    return isVisible ? { ...row, ...reach, item_count: row.items.filter(isQuestion).length } : [];
  });
}

export async function findChecklist(tx: TenantTransaction, actor: Actor, id: string) {
  const [checklist] = await listChecklists(tx, actor, id);
  if (!checklist) throw notFound();
  return checklist;
}
