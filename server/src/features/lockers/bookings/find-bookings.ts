import { groupBy } from '@kerbside/domain/lists/group-by';
import { BOOKING_STATUSES, type BookingStatus, holdsLocker } from '@kerbside/domain/lockers/booking-status';
import { type SqlBool, sql } from 'kysely';
import type { Actor } from '../../../platform/actor';
import { anyOf } from '../../../platform/database/any-of';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { notFound } from '../../../platform/errors';
import type { PageQuery } from '../../../platform/http/paging';
import { canSeeField, inScope } from '../../jobs/job-access';
import { containing } from '../../jobs/views/text-search';
import type { EventRow } from '../tables';
import type { Booking, BookingFilter } from './schemas';

type Filter = BookingFilter & { id?: string; ids?: string[] };

/** A booking is reached by whoever reaches its delivery. */
export function selectBookings(tx: TenantTransaction, actor: Actor, filter: Filter) {
  const { id, ids, status, station_id, job_id, transaction_id, query } = filter;
  const pattern = containing(query ?? '');
  const conditions = [
    inScope(actor),
    id && sql`booking.id = ${id}`,
    ids && sql`booking.id = ${anyOf(ids)}`,
    status && sql`booking.status = ${status}`,
    station_id && sql`booking.station_id = ${station_id}`,
    job_id && sql`(booking.job_id = ${job_id} or booking.retrieval_job_id = ${job_id})`,
    transaction_id && sql`booking.transaction_id = ${transaction_id}`,
    query && sql`(booking.transaction_id ilike ${pattern} or jobs.do_number ilike ${pattern})`,
  ];
  return tx.db
    .selectFrom('locker_bookings as booking')
    .innerJoin('jobs', 'jobs.id', 'booking.job_id')
    .where(sql<SqlBool>`${sql.join(conditions.filter(Boolean), sql` and `)}`);
}

function viewEvent(
  actor: Actor,
  { status, reason, actor_kind, actor_name, lsp_user_name, happened_at }: EventRow,
) {
  const seesDriver = canSeeField(actor, 'assign_to');
  return {
    status,
    reason: canSeeField(actor, 'reason') ? reason : null,
    user_name: seesDriver || actor_kind !== 'driver' ? actor_name : null,
    lsp_user_name: seesDriver ? lsp_user_name : null,
    happened_at: happened_at.toISOString(),
  };
}

/** Newest first. */
export async function listBookings(
  tx: TenantTransaction,
  actor: Actor,
  { page, limit, ...filter }: Filter & PageQuery,
): Promise<Booking[]> {
  const rows = await selectBookings(tx, actor, filter)
    .leftJoin('locker_stations as station', 'station.id', 'booking.station_id')
    .selectAll('booking')
    .select(['jobs.do_number', 'jobs.date', 'jobs.deliver_to_collect_from', 'station.name as station_name'])
    .select(
      // Its own `jobs`, so that the scope is that of the collection.
      sql<Booking['retrieval_job']>`(
        select jsonb_build_object('id', id, 'do_number', do_number, 'date', date) from jobs
        where id = booking.retrieval_job_id and deleted_at is null and ${inScope(actor)}
      )`.as('retrieval_job'),
    )
    .orderBy('booking.id', 'desc')
    .limit(limit)
    .offset((page - 1) * limit)
    .execute();
  const events = await tx.db
    .selectFrom('locker_events')
    .selectAll()
    .where('booking_id', '=', anyOf(rows.map(({ id }) => id)))
    .orderBy('id')
    .execute();
  const histories = groupBy(events, ({ booking_id }) => booking_id);

  // Whoever has the code can take the parcel.
  const seesCode = actor.permissions.has('jobs.manual_pod');
  const shown = <Value>(field: string, value: Value) => (canSeeField(actor, field) ? value : null);
  // Its entries tell when the parcel went in and came out.
  const seesHistory = canSeeField(actor, 'locker_deposited_at') && canSeeField(actor, 'locker_removed_at');
  return rows.map((row) => ({
    ...row,
    job: { id: row.job_id, do_number: row.do_number, date: row.date },
    reason: shown('reason', row.reason),
    recipient: shown('deliver_to_collect_from', row.deliver_to_collect_from),
    compartment: shown('locker_compartment', row.compartment),
    expiry_date: shown('locker_expiry_date', row.expiry_date),
    collection_code: seesCode && holdsLocker(row.status) ? row.collection_code : null,
    deposited_at: shown('locker_deposited_at', row.deposited_at?.toISOString() ?? null),
    removed_at: shown('locker_removed_at', row.removed_at?.toISOString() ?? null),
    created_at: row.created_at.toISOString(),
    history: seesHistory ? (histories.get(row.id) ?? []).map((event) => viewEvent(actor, event)) : [],
  }));
}

export async function readBooking(tx: TenantTransaction, actor: Actor, id: string): Promise<Booking> {
  const [booking] = await listBookings(tx, actor, { id, page: 1, limit: 1 });
  if (!booking) throw notFound();
  return booking;
}

export async function countByStatus(tx: TenantTransaction, actor: Actor, filter: Filter) {
  const rows = await selectBookings(tx, actor, filter)
    .select(['booking.status', sql<number>`count(*)`.as('count')])
    .groupBy('booking.status')
    .execute();
  const countOf = (status: BookingStatus) => rows.find((row) => row.status === status)?.count ?? 0;
  return Object.fromEntries(BOOKING_STATUSES.map((status) => [status, countOf(status)])) as Record<
    BookingStatus,
    number
  >;
}
