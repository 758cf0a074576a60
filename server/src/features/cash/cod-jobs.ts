import { type CashLine, cashLines } from '@kerbside/domain/cash/cash-up';
import { type Expression, type SqlBool, sql } from 'kysely';
import type { Actor } from '../../platform/actor';
import { anyOf } from '../../platform/database/any-of';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { inScope } from '../jobs/job-access';
import { COD_JOB_COLUMNS } from './tables';

/** Puts Van 2 before Van 10. */
export const naturally = new Intl.Collator('en', { numeric: true }).compare;

const isDeleted = sql<boolean>`(deleted_at is not null)`;

/** Jobs as the cash records know them, deleted and purged ones too. Named `jobs`, so that `inScope` applies. */
export function codJobs({ db }: TenantTransaction) {
  return db
    .selectFrom('jobs')
    .select([...COD_JOB_COLUMNS, isDeleted.as('is_deleted'), 'deliver_to_collect_from as recipient'])
    .unionAll(
      db
        .selectFrom('purged_cod_jobs')
        .select([...COD_JOB_COLUMNS, 'is_deleted', sql<string | null>`null::text`.as('recipient')]),
    )
    .as('jobs');
}

export interface DateRange {
  from: string;
  to: string;
}

/** The jobs in the actor's reach that have money due or taken on these dates. */
export function selectCodJobs(tx: TenantTransaction, actor: Actor, { from, to }: DateRange) {
  const isInRange = sql`date between ${from} and ${to}`;
  const ids = sql<string>`any(array(
    select id from jobs where deleted_at is null and payment_amount > 0 and ${isInRange}
    union select id from purged_cod_jobs where ${isInRange}
    union select job_id from cash_entries where ${isInRange}
  ))`;
  return tx.db.selectFrom(codJobs(tx)).selectAll().where('id', '=', ids).where(inScope(actor));
}

type CodJobRow = Awaited<ReturnType<ReturnType<typeof selectCodJobs>['executeTakeFirstOrThrow']>>;
export type CodLine = CashLine<CodJobRow>;

/** What each of these jobs adds to each driver's day within the dates, by date and D.O. number. */
export async function readCashLines(
  tx: TenantTransaction,
  { organisation }: Actor,
  jobs: CodJobRow[],
  { from, to }: DateRange,
): Promise<CodLine[]> {
  const payments = await tx.db
    .selectFrom('cash_entries')
    .select(['job_id', 'vehicle_id', 'date', 'method', 'amount'])
    .where('job_id', '=', anyOf(jobs.map(({ id }) => id)))
    .execute();
  return cashLines(jobs, payments, organisation.currency)
    .filter(({ date }) => date >= from && date <= to)
    .sort(
      (one, other) => one.date.localeCompare(other.date) || naturally(one.job.do_number, other.job.do_number),
    );
}

export const isLimited = ({ scope }: Actor) => Boolean(scope.groupIds || scope.contractorGroupIds);

/**
 * A driver hands in one sum for every group's jobs. So someone who is limited to groups reaches the desk's side
 * of a driver's day only when all of that day's money is for their own.
 */
export function reachesDesk(
  tx: TenantTransaction,
  actor: Actor,
  vehicleId: Expression<unknown>,
  date: Expression<unknown>,
): Expression<SqlBool> {
  if (!isLimited(actor)) return sql`true`;
  return sql`(
    select bool_and(${inScope(actor)} is true) is true from (
      select group_id, contractor_group_id from jobs owed
      where owed.vehicle_id = ${vehicleId} and owed.date = ${date} and payment_amount > 0
        and deleted_at is null and status != 'cancelled'
      union all
      select group_id, contractor_group_id from cash_entries paid join ${codJobs(tx)} on jobs.id = paid.job_id
      where paid.vehicle_id = ${vehicleId} and paid.date = ${date}
    ) jobs
  )`;
}

/** Before jobs are purged: keeps what the cash-ups and statements of their days are made from. */
export async function keepCodJobs(tx: TenantTransaction, ids: string[]): Promise<void> {
  await tx.db
    .insertInto('purged_cod_jobs')
    .columns([...COD_JOB_COLUMNS, 'is_deleted'])
    .expression(
      tx.db
        .selectFrom('jobs')
        .select([...COD_JOB_COLUMNS, isDeleted.as('is_deleted')])
        .where('id', '=', anyOf(ids))
        .where(
          sql<SqlBool>`(payment_amount > 0 and deleted_at is null
            or exists (select from cash_entries where job_id = jobs.id))`,
        ),
    )
    .execute();
}
