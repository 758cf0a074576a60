import { isDeepStrictEqual } from 'node:util';
import { checkChecklist } from '@kerbside/domain/vehicle-checks/check-checklist';
import {
  CHECK_LIMITS,
  type Checklist,
  makeItem,
  NEW_CHECKLIST,
} from '@kerbside/domain/vehicle-checks/checklist';
import type { Actor } from '../../../platform/actor';
import { recordAudit } from '../../../platform/audit/record-audit';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { ApiError, invalidField, invalidFields } from '../../../platform/errors';
import { newId } from '../../../platform/ids';
import { domainText, message } from '../../../platform/messages';
import { announceAllDriverDays } from '../../driver/announce-driver-days';
import { announceToMembers } from '../../users/announce-to-members';
import { findChecklist, readReach, undeletedChecklists } from './find-checklists';
import type { ChecklistInput } from './schemas';

const ENFORCING = [
  'show_in_app',
  'mandatory_start',
  'mandatory_end',
  'vehicle_modes',
  'vehicle_ids',
] as const;

const lockChecklists = (tx: TenantTransaction) => tx.lock('checklists');

function withInput(before: Checklist, { items, ...fields }: ChecklistInput): Checklist {
  const { name, show_in_app, mandatory_start, mandatory_end, email_alerts, vehicle_modes, vehicle_ids } =
    before;
  return {
    ...{ name, show_in_app, mandatory_start, mandatory_end, email_alerts, vehicle_modes, vehicle_ids },
    ...fields,
    items: items?.map((item) => makeItem({ ...item, id: item.id ?? newId() })) ?? before.items,
  };
}

async function checkSavable(tx: TenantTransaction, actor: Actor, id: string, checklist: Checklist) {
  const problems = checkChecklist(checklist);
  if (problems.length > 0)
    throw invalidFields(
      problems.map(({ field, key }) => ({ field, codes: ['invalid'], message: domainText(key) })),
    );

  const { vehicle_ids, can_edit } = (await readReach(tx, actor))(checklist);
  if (vehicle_ids?.length !== checklist.vehicle_ids?.length)
    throw invalidField('vehicle_ids', 'not_found', message('vehicleChecks.unknownVehicle'));
  if (!can_edit) throw invalidField('vehicle_ids', 'invalid', message('vehicleChecks.ownVehiclesOnly'));

  const others = await undeletedChecklists(tx).where('id', '!=', id).execute();
  if (others.length >= CHECK_LIMITS.checklists)
    throw new ApiError('invalid_data', message('vehicleChecks.tooMany', { max: CHECK_LIMITS.checklists }));
  if (others.some(({ name }) => name.toLowerCase() === checklist.name.toLowerCase()))
    throw invalidField('name', 'taken', message('vehicleChecks.nameTaken'));
}

async function addVersion(
  tx: TenantTransaction,
  id: string,
  checklist_id: string,
  { name, items }: Checklist,
) {
  await tx.db
    .insertInto('checklist_versions')
    .values({ id, checklist_id, name, items: JSON.stringify(items) })
    .execute();
}

async function tellOf(tx: TenantTransaction, actor: Actor, verb: string, name: string): Promise<void> {
  await recordAudit(tx, actor, { action: `checklist.${verb}`, subject: name });
  announceToMembers(tx, 'Checklist', 'VehicleCheck');
  await announceAllDriverDays(tx);
}

async function findEditable(tx: TenantTransaction, actor: Actor, id: string) {
  await lockChecklists(tx);
  const checklist = await findChecklist(tx, actor, id);
  if (!checklist.can_edit) throw new ApiError('forbidden', message('vehicleChecks.beyondGroups'));
  return checklist;
}

export async function createChecklist(tx: TenantTransaction, actor: Actor, input: ChecklistInput) {
  const [id, version_id] = [newId(), newId()];
  const checklist = withInput(NEW_CHECKLIST, input);
  const { items: _items, ...columns } = checklist;
  await lockChecklists(tx);
  await checkSavable(tx, actor, id, checklist);
  await tx.db
    .insertInto('checklists')
    .values({ ...columns, id, version_id, enforced_since: tx.now, created_at: tx.now })
    .execute();
  await addVersion(tx, version_id, id, checklist);
  await tellOf(tx, actor, 'created', checklist.name);
  return findChecklist(tx, actor, id);
}

/** A change of name or items makes a new version, and leaves the old one to whoever is filling it in. */
export async function updateChecklist(
  tx: TenantTransaction,
  actor: Actor,
  id: string,
  input: ChecklistInput,
) {
  const before = await findEditable(tx, actor, id);
  const after = withInput(before, input);
  await checkSavable(tx, actor, id, after);
  const differs = (key: keyof Checklist) => !isDeepStrictEqual(before[key], after[key]);

  const version_id = differs('name') || differs('items') ? newId() : undefined;
  if (version_id) await addVersion(tx, version_id, id, after);
  const { items: _items, ...columns } = after;
  await tx.db
    .updateTable('checklists')
    .set({ ...columns, version_id, enforced_since: ENFORCING.some(differs) ? tx.now : undefined })
    .where('id', '=', id)
    .execute();
  await tellOf(tx, actor, 'changed', after.name);
  return findChecklist(tx, actor, id);
}

/** Its submissions stay, and so does its row, for those that are still on a phone. */
export async function deleteChecklist(tx: TenantTransaction, actor: Actor, id: string): Promise<void> {
  const { name } = await findEditable(tx, actor, id);
  await tx.db.updateTable('checklists').set({ deleted_at: tx.now }).where('id', '=', id).execute();
  await tellOf(tx, actor, 'deleted', name);
}
