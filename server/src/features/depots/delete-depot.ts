import type { Actor } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { ApiError, invalidField } from '../../platform/errors';
import { audiences } from '../../platform/live/audiences';
import { message } from '../../platform/messages';
import { checkPermission } from '../jobs/changes/check-scope';
import { requestRepricing } from '../rate-cards/request-repricing';
import { reachedVehicles, undeletedVehicles } from '../vehicles/find-vehicles';
import { announceToFleetStaff } from '../vehicles/vehicle-access';
import { findDepot, listDepots, lockDepots } from './find-depots';
import { makeDefault } from './save-depot';

const DEPOT_COLUMNS = ['start_depot_id', 'end_depot_id'] as const;

async function countBasedAt(vehicles: ReturnType<typeof undeletedVehicles>, id: string): Promise<number> {
  const based = vehicles.where((where) => where.or(DEPOT_COLUMNS.map((column) => where(column, '=', id))));
  return (await based.select('id').execute()).length;
}

/**
 * A depot at which vehicles start or end goes only if `moveTo` says what becomes of them: another depot, or with
 * null none of their own. Plans keep their own copy of where it was.
 */
export async function deleteDepot(
  tx: TenantTransaction,
  actor: Actor,
  id: string,
  moveTo?: string | null,
): Promise<void> {
  await lockDepots(tx);
  const depot = await findDepot(tx, id);
  const others = (await listDepots(tx)).filter((other) => other.id !== id);
  if (moveTo && !others.some((other) => other.id === moveTo))
    throw invalidField('move_to', 'not_found', message('depots.unknown'));

  const count = await countBasedAt(undeletedVehicles(tx), id);
  if (count > 0) {
    if (moveTo === undefined || (await countBasedAt(reachedVehicles(tx, actor), id)) < count) {
      const text = message('depots.inUse', { name: depot.name, count });
      throw new ApiError('deletion_failed', text, [{ field: 'name', codes: ['undeletable'], message: text }]);
    }
    checkPermission(actor, 'vehicles.update');
    await announceToFleetStaff(tx, 'Vehicle');
  }

  for (const column of DEPOT_COLUMNS)
    await tx.db
      .updateTable('vehicles')
      .set(column, moveTo ?? null)
      .where(column, '=', id)
      .execute();
  await tx.db.deleteFrom('depots').where('id', '=', id).execute();
  const heir = moveTo ?? others[0]?.id;
  if (depot.is_default && heir) await makeDefault(tx, heir);
  await requestRepricing(tx);
  tx.announce(audiences.members(), 'Depot');
}
