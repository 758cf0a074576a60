import {
  COLLECTION_FIELDS,
  checkCashFields,
  PAYMENT_FIELDS,
  type PaymentMethod,
  VOID_FIELDS,
} from '@kerbside/domain/cash/cash-fields';
import { dateInZone } from '@kerbside/domain/dates/calendar-date';
import type { Field } from '@kerbside/domain/fields/field';
import { PROBLEM_CODES } from '@kerbside/domain/fields/field-problem';
import { type Expression, type SqlBool, sql } from 'kysely';
import type { Actor } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { ApiError, invalidField, notFound, refuseProblems } from '../../platform/errors';
import { type MessageKey, message } from '../../platform/messages';
import { inScope } from '../jobs/job-access';
import { vehicleInScope } from '../vehicles/vehicle-access';
import { appendEntries, type NewEntry, reversalOf } from './append-entries';
import { isLimited, reachesDesk } from './cod-jobs';
import { findEntry } from './find-entries';
import type { CollectionInput, PaymentInput } from './schemas';

function readInput({ organisation }: Actor, fields: Record<string, Field>, input: Record<string, unknown>) {
  const { values, problems } = checkCashFields(fields, input, organisation.currency);
  if (problems.length === 0) return values;
  throw refuseProblems(problems);
}

/** Money counts on its job's day, unless it changed hands before that day came. */
export function cashDate({ organisation }: Actor, jobDate: string, takenAt: Date): string {
  const takenOn = dateInZone(takenAt, organisation.timeZone);
  return takenOn < jobDate ? takenOn : jobDate;
}

async function appendOne(tx: TenantTransaction, actor: Actor, entry: NewEntry): Promise<string> {
  const [id = ''] = await appendEntries(tx, actor, [entry]);
  return id;
}

function checkDate(tx: TenantTransaction, { organisation }: Actor, date: string): void {
  if (date > dateInZone(tx.now, organisation.timeZone))
    throw invalidField('date', PROBLEM_CODES.out_of_range, message('cash.futureDate'));
}

/** A driver who has left still answers for the cash, so a deleted vehicle will do. */
async function checkDriver(
  tx: TenantTransaction,
  id: string,
  isReached: Expression<SqlBool>,
  otherwise: MessageKey,
) {
  const vehicles = tx.db.selectFrom('vehicles').select('id').where(isReached);
  if (!(await vehicles.where('id', '=', id).executeTakeFirst()))
    throw invalidField('vehicle_id', PROBLEM_CODES.not_found, message(otherwise));
}

/** Records, for the office, money that a driver took at a door. Answers the entry's id. */
export async function recordPayment(
  tx: TenantTransaction,
  actor: Actor,
  input: PaymentInput,
): Promise<string> {
  const job = await tx.db
    .selectFrom('jobs')
    .select(['id', 'date', 'vehicle_id'])
    .where('id', '=', input.job_id)
    .where('deleted_at', 'is', null)
    .where(inScope(actor))
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(notFound);
  const { amount, method, notes } = readInput(actor, PAYMENT_FIELDS, input);
  const { vehicle_id = job.vehicle_id, date = cashDate(actor, job.date, tx.now) } = input;
  if (!vehicle_id) throw invalidField('vehicle_id', PROBLEM_CODES.blank, message('cash.noDriver'));
  checkDate(tx, actor, date);
  if (vehicle_id !== job.vehicle_id)
    await checkDriver(tx, vehicle_id, vehicleInScope(actor), 'cash.unknownDriver');

  const money = { amount: String(amount), method: method as PaymentMethod, notes };
  return appendOne(tx, actor, { kind: 'payment', job_id: job.id, vehicle_id, date, ...money });
}

/** Records cash that a driver hands in for a day. Answers the entry's id. */
export async function recordCollection(
  tx: TenantTransaction,
  actor: Actor,
  input: CollectionInput,
): Promise<string> {
  const { vehicle_id, date } = input;
  const { amount, notes } = readInput(actor, COLLECTION_FIELDS, input);
  checkDate(tx, actor, date);
  const atDesk = reachesDesk(tx, actor, sql.val(vehicle_id), sql.val(date));
  await checkDriver(tx, vehicle_id, atDesk, isLimited(actor) ? 'cash.otherGroups' : 'cash.unknownDriver');

  const money = { amount: String(amount), method: 'cash', notes } as const;
  return appendOne(tx, actor, { kind: 'collection', vehicle_id, date, ...money });
}

/** Reverses an entry with a second one, whose id it answers. */
export async function voidEntry(
  tx: TenantTransaction,
  actor: Actor,
  id: string,
  input: Record<string, unknown>,
): Promise<string> {
  await tx.lock(`void:${id}`);
  const entry = await findEntry(tx, actor, id);
  const { reason } = readInput(actor, VOID_FIELDS, input);
  if (entry.reverses_id) throw new ApiError('update_failed', message('cash.isAVoid'));
  if (entry.is_voided) throw new ApiError('update_failed', message('cash.alreadyVoided'));
  return appendOne(tx, actor, reversalOf(entry, String(reason)));
}
