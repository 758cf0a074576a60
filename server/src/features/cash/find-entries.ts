import { type SqlBool, sql } from 'kysely';
import type { Actor } from '../../platform/actor';
import { anyOf } from '../../platform/database/any-of';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { notFound } from '../../platform/errors';
import { inScope } from '../jobs/job-access';
import { codJobs, isLimited, reachesDesk } from './cod-jobs';
import type { CashEntryView, EntryFilter, EntrySearch } from './schemas';
import type { CashEntryRow } from './tables';

/** True of a row of `cash_entries` that a later one reverses. */
const isVoided = sql<boolean>`exists (select from cash_entries voids where voids.reverses_id = cash_entries.id)`;

// Looked up row by row: a join would read every job to number a page of entries.
const ofItsJob = (tx: TenantTransaction) =>
  tx.db.selectFrom(codJobs(tx)).where('jobs.id', '=', sql.ref<string>('cash_entries.job_id'));

function selectEntries(tx: TenantTransaction, actor: Actor) {
  const atDesk = reachesDesk(tx, actor, sql.ref('cash_entries.vehicle_id'), sql.ref('cash_entries.date'));
  const atDoor = ofItsJob(tx).select(sql`${inScope(actor)}`.as('is_reached'));
  return tx.db
    .selectFrom('cash_entries')
    .innerJoin('vehicles', 'vehicles.id', 'cash_entries.vehicle_id')
    .$if(isLimited(actor), (query) =>
      query.where(sql<SqlBool>`case when kind = 'payment' then ${atDoor} else ${atDesk} end`),
    );
}

function withDetails(tx: TenantTransaction, entries: ReturnType<typeof selectEntries>) {
  return entries
    .selectAll('cash_entries')
    .select(['vehicles.name as vehicle_name', isVoided.as('is_voided')])
    .select(ofItsJob(tx).select('do_number').as('do_number'));
}

type FoundEntry = CashEntryRow & Pick<CashEntryView, 'vehicle_name' | 'is_voided' | 'do_number'>;

export function findEntry(tx: TenantTransaction, actor: Actor, id: string): Promise<FoundEntry> {
  return withDetails(tx, selectEntries(tx, actor))
    .where('cash_entries.id', '=', id)
    .executeTakeFirstOrThrow(notFound);
}

export function entryView({ amount, actor_name, created_at, ...entry }: FoundEntry): CashEntryView {
  return { ...entry, amount: Number(amount), recorded_by: actor_name, created_at: created_at.toISOString() };
}

export async function viewEntries(
  tx: TenantTransaction,
  actor: Actor,
  ids: string[],
): Promise<CashEntryView[]> {
  const rows = await withDetails(tx, selectEntries(tx, actor))
    .where('cash_entries.id', '=', anyOf(ids))
    .execute();
  return rows.map(entryView);
}

function matching(query: string) {
  const pattern = `%${query.replace(/[\\%_]/g, '\\$&')}%`;
  const amount = /^\d{1,11}(\.\d{1,4})?$/.test(query) ? query : null;
  return sql<SqlBool>`(abs(amount) = ${amount} or notes ilike ${pattern} or actor_name ilike ${pattern}
    or vehicles.name ilike ${pattern} or job_id in (
      select id from jobs where id in (select search_job_ids(${pattern})) and do_number ilike ${pattern}
      union all select id from purged_cod_jobs where do_number ilike ${pattern}
    ))`;
}

export const NEWEST_FIRST = sql`date desc, cash_entries.created_at desc, cash_entries.id desc`;

export function matchEntries(
  tx: TenantTransaction,
  actor: Actor,
  { from, to, kind, vehicle_id, job_id, query }: EntryFilter,
) {
  let entries = selectEntries(tx, actor);
  if (from) entries = entries.where('date', '>=', from);
  if (to) entries = entries.where('date', '<=', to);
  if (kind) entries = entries.where('kind', '=', kind);
  if (vehicle_id) entries = entries.where('vehicle_id', '=', vehicle_id);
  if (job_id) entries = entries.where('job_id', '=', job_id);
  if (query) entries = entries.where(matching(query));
  return entries;
}

export async function searchEntries(
  tx: TenantTransaction,
  actor: Actor,
  { page, limit, ...filter }: EntrySearch,
): Promise<{ rows: CashEntryView[]; total: number }> {
  const entries = matchEntries(tx, actor, filter);

  const { total } = await entries.select(sql<number>`count(*)`.as('total')).executeTakeFirstOrThrow();
  // The page is chosen first, so that the rows before it cost no look-ups.
  const onPage = entries
    .select('cash_entries.id')
    .orderBy(NEWEST_FIRST)
    .limit(limit)
    .offset((page - 1) * limit);
  const rows = await withDetails(tx, selectEntries(tx, actor))
    .where('cash_entries.id', '=', sql<string>`any(array${onPage})`)
    .orderBy(NEWEST_FIRST)
    .execute();
  return { rows: rows.map(entryView), total };
}
