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
import { sql } from 'kysely';
import type { Actor } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { ApiError, invalidFields, notFound } from '../../platform/errors';
import { domainText, message } from '../../platform/messages';
import { inScope } from '../jobs/job-access';
import { refusal } from '../jobs/job-result';
import { appendEntries, type NewEntry, reversalOf } from './append-entries';
import { reachesDesk } from './cod-jobs';
import { findEntry } from './find-entries';
import type { CollectionInput, PaymentInput } from './schemas';

function readInput({ organisation }: Actor, fields: Record<string, Field>, input: Record<string, unknown>) {
  const { values, problems } = checkCashFields(fields, input, organisation.currency);
  if (problems.length === 0) return values;
  throw invalidFields(
    problems.map(({ field, code, key, labelKey, params }) => ({
      field,
      codes: [code],
      message: domainText(key, { ...params, label: domainText(labelKey) }),
    })),
  );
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

/** A driver who has left still answers for the cash, so a deleted vehicle will do. */
async function checkDriverDay(tx: TenantTransaction, actor: Actor, vehicleId: string, date: string) {
  if (date > dateInZone(tx.now, actor.organisation.timeZone))
    throw refusal('validation_failed', 'date', PROBLEM_CODES.out_of_range, message('cash.futureDate'));
  const vehicle = await tx.db
    .selectFrom('vehicles')
    .select('id')
    .where('id', '=', vehicleId)
    .executeTakeFirst();
  if (!vehicle) throw unknownDriver(message('cash.unknownDriver'));
}

const unknownDriver = (text: string) =>
  refusal('validation_failed', 'vehicle_id', PROBLEM_CODES.not_found, text);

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
  if (!vehicle_id)
    throw refusal('validation_failed', 'vehicle_id', PROBLEM_CODES.blank, message('cash.noDriver'));
  await checkDriverDay(tx, actor, vehicle_id, date);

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
  await checkDriverDay(tx, actor, vehicle_id, date);
  const reach = reachesDesk(tx, actor, sql.val(vehicle_id), sql.val(date));
  const desk = await tx.db.selectNoFrom(sql`${reach}`.as('is_reached')).executeTakeFirstOrThrow();
  if (!desk.is_reached) throw unknownDriver(message('cash.otherGroups'));

  const money = { amount: String(amount), method: 'cash', notes } as const;
  return appendOne(tx, actor, { kind: 'collection', vehicle_id, date, ...money });
}

/** Whoever holds it decides which entries still stand. Take it before locking any job. */
export function lockVoids(tx: TenantTransaction): Promise<void> {
  return tx.lock('cash-voids');
}

/** Reverses an entry with a second one, whose id it answers. */
export async function voidEntry(
  tx: TenantTransaction,
  actor: Actor,
  id: string,
  input: Record<string, unknown>,
): Promise<string> {
  await lockVoids(tx);
  const entry = await findEntry(tx, actor, id);
  const { reason } = readInput(actor, VOID_FIELDS, input);
  if (entry.reverses_id) throw new ApiError('update_failed', message('cash.isAVoid'));
  if (entry.is_voided) throw new ApiError('update_failed', message('cash.alreadyVoided'));
  return appendOne(tx, actor, reversalOf(entry, String(reason)));
}
