import { addDays, dateInZone } from '@kerbside/domain/dates/calendar-date';
import { LSP_USER_FIELDS, MAX_LSP_USERS } from '@kerbside/domain/lockers/locker-fields';
import { sql } from 'kysely';
import type { Actor } from '../../../platform/actor';
import { changesBetween, recordAudit } from '../../../platform/audit/record-audit';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { ApiError, invalidField, notFound } from '../../../platform/errors';
import { newId } from '../../../platform/ids';
import { audiences } from '../../../platform/live/audiences';
import { message } from '../../../platform/messages';
import { readSettings } from '../../../platform/settings/settings';
import { announceDriverDays } from '../../driver/announce-driver-days';
import { undeletedVehicles } from '../../vehicles/find-vehicles';
import { lockerSettings } from '../locker-settings';
import { type Input, readFields, taken } from '../read-fields';
import type { LspUserRow } from '../tables';

type LspUserInput = Input & { vehicle_id?: string | null };

export const selectLspUsers = (tx: TenantTransaction) => tx.db.selectFrom('lsp_users').selectAll();

export const findByReference = (tx: TenantTransaction, reference: string) =>
  selectLspUsers(tx).where(sql<boolean>`lower(reference_number) = lower(${reference})`).executeTakeFirst();

async function lockLspUser(tx: TenantTransaction, id: string): Promise<LspUserRow> {
  await tx.lock('lsp-users');
  return selectLspUsers(tx).where('id', '=', id).executeTakeFirstOrThrow(notFound);
}

async function newPinExpiry(tx: TenantTransaction, { organisation }: Actor): Promise<string> {
  const { pin_days } = await readSettings(tx, lockerSettings);
  return addDays(dateInZone(tx.now, organisation.timeZone), pin_days);
}

async function checkVehicle(tx: TenantTransaction, vehicleId: string): Promise<void> {
  if (!(await undeletedVehicles(tx).select('id').where('id', '=', vehicleId).executeTakeFirst()))
    throw invalidField('vehicle_id', 'not_found', message('lockers.unknownVehicle'));
  const driver = await selectLspUsers(tx).where('vehicle_id', '=', vehicleId).executeTakeFirst();
  if (driver)
    throw invalidField(
      'vehicle_id',
      'is already taken',
      message('lockers.vehicleTaken', { name: driver.full_name }),
    );
}

async function readChange(tx: TenantTransaction, actor: Actor, input: LspUserInput, before?: LspUserRow) {
  const values = readFields(LSP_USER_FIELDS, input, { isNew: !before }) as Partial<LspUserRow>;
  const holder = values.reference_number && (await findByReference(tx, values.reference_number));
  if (holder && holder.id !== before?.id) throw taken('reference_number');
  const { vehicle_id = before?.vehicle_id ?? null } = input;
  if (vehicle_id && vehicle_id !== before?.vehicle_id) await checkVehicle(tx, vehicle_id);
  const pin_expiry = values.pin_expiry ?? before?.pin_expiry ?? (await newPinExpiry(tx, actor));
  return { ...values, vehicle_id, pin_expiry };
}

/** Who may open lockers is a matter for the audit log, and for the phones of the vans concerned. */
async function recordChange(
  tx: TenantTransaction,
  actor: Actor,
  verb: 'added' | 'changed' | 'pin_issued' | 'removed',
  user: LspUserRow,
  before = user,
): Promise<LspUserRow> {
  const rights = ({ pin_expiry, allow_retrieval }: LspUserRow) => ({ pin_expiry, allow_retrieval });
  const changes = changesBetween(rights(before), rights(user));
  await recordAudit(tx, actor, { action: `lsp_user.${verb}`, subject: user.full_name, changes });
  announceDriverDays(
    tx,
    [before, user].flatMap(({ vehicle_id }) => vehicle_id ?? []),
  );
  tx.announce(audiences.members(), 'LspUser');
  return user;
}

const write = (tx: TenantTransaction, id: string, values: Partial<LspUserRow>) =>
  tx.db.updateTable('lsp_users').set(values).where('id', '=', id).returningAll().executeTakeFirstOrThrow();

export async function createLspUser(tx: TenantTransaction, actor: Actor, input: LspUserInput) {
  await tx.lock('lsp-users');
  if ((await tx.db.selectFrom('lsp_users').select('id').execute()).length >= MAX_LSP_USERS)
    throw new ApiError('invalid_data', message('lockers.tooManyLspUsers', { max: MAX_LSP_USERS }));
  const start = {
    id: newId(),
    allow_retrieval: false,
    pin_number: 1,
    pin_issued_at: tx.now,
    created_at: tx.now,
  };
  const user = await tx.db
    .insertInto('lsp_users')
    .values({ ...start, ...(await readChange(tx, actor, input)) } as LspUserRow)
    .returningAll()
    .executeTakeFirstOrThrow();
  return recordChange(tx, actor, 'added', user);
}

export async function updateLspUser(tx: TenantTransaction, actor: Actor, id: string, input: LspUserInput) {
  const before = await lockLspUser(tx, id);
  const user = await write(tx, id, await readChange(tx, actor, input, before));
  return recordChange(tx, actor, 'changed', user, before);
}

export async function issuePin(tx: TenantTransaction, actor: Actor, id: string) {
  const before = await lockLspUser(tx, id);
  const pin_expiry = await newPinExpiry(tx, actor);
  const user = await write(tx, id, { pin_number: before.pin_number + 1, pin_issued_at: tx.now, pin_expiry });
  return recordChange(tx, actor, 'pin_issued', user, before);
}

export async function deleteLspUser(tx: TenantTransaction, actor: Actor, id: string): Promise<void> {
  const user = await lockLspUser(tx, id);
  await tx.db.deleteFrom('lsp_users').where('id', '=', id).execute();
  await recordChange(tx, actor, 'removed', user);
}
