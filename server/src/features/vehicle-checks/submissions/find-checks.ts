import { type SqlBool, sql } from 'kysely';
import type { Actor } from '../../../platform/actor';
import { anyOf } from '../../../platform/database/any-of';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { ApiError } from '../../../platform/errors';
import { message } from '../../../platform/messages';
import { readSettings } from '../../../platform/settings/settings';
import { vehicleInScope } from '../../vehicles/vehicle-access';
import { checkSettings } from '../check-settings';
import type { CheckFilter, CheckSelection, CheckView } from './schemas';

const HAS_FAILED = sql<SqlBool>`checks.failed_items <> '{}'`;
export const NEWEST_FIRST = sql`checks.submitted_at desc, checks.id desc`;

/** For a failure that nobody is to review: the van has passed that checklist since, or no longer has it to pass. */
const IS_OVERTAKEN = sql`(
  not exists (
    select from checklists
    where checklists.id = checks.checklist_id and checklists.deleted_at is null and show_in_app
      and (vehicle_ids is null or checks.vehicle_id = any(vehicle_ids))
      and (vehicle_modes is null or coalesce(vehicles.mode, 'car') = any(vehicle_modes))
  )
  or exists (
    select from vehicle_checks later
    where later.vehicle_id = checks.vehicle_id and later.checklist_id = checks.checklist_id
      and later.date >= checks.date and later.submitted_at > checks.submitted_at
      and later.is_complete and later.failed_items = '{}'
  )
)`;

export type Checks = Awaited<ReturnType<typeof openChecks>>;
type Query = Checks['reached'];

/** The checks of the vehicles that an actor reaches, and the conditions that depend on whether review is on. */
export async function openChecks(tx: TenantTransaction, actor: Actor) {
  const { review_enabled } = await readSettings(tx, checkSettings);
  const isPending = sql<SqlBool>`(${sql.lit(review_enabled)} and checks.needs_review and checks.reviewed_at is null)`;
  return {
    review_enabled,
    isPending,
    isFlagging: sql<SqlBool>`(${HAS_FAILED} and checks.reviewed_at is null and vehicles.deleted_at is null
      and (${isPending} or not ${IS_OVERTAKEN}))`,
    reached: tx.db
      .selectFrom('vehicle_checks as checks')
      .innerJoin('vehicles', 'vehicles.id', 'checks.vehicle_id')
      .where(vehicleInScope(actor)),
  };
}

export function matching({ reached, isPending }: Checks, filter: CheckFilter): Query {
  const { checklist_id, vehicle_id, from, to, result, review_status } = filter;
  let query = reached;
  if (checklist_id) query = query.where('checks.checklist_id', '=', checklist_id);
  if (vehicle_id) query = query.where('checks.vehicle_id', '=', vehicle_id);
  if (from) query = query.where('checks.date', '>=', from);
  if (to) query = query.where('checks.date', '<=', to);
  if (result) query = query.where(result === 'fail' ? HAS_FAILED : sql<SqlBool>`not ${HAS_FAILED}`);
  if (review_status === 'reviewed') query = query.where('checks.reviewed_at', 'is not', null);
  return review_status === 'pending_review' ? query.where(isPending) : query;
}

/** What is selected, newest first. It refuses more than `limit`, and a request that selects in no way. */
export async function findSelected(
  checks: Checks,
  { ids, filter, except_ids = [] }: CheckSelection,
  limit: number,
) {
  if (!ids && !filter) throw new ApiError('invalid_data', message('vehicleChecks.noSelection'));
  const rows = await matching(checks, filter ?? {})
    .$if(Boolean(ids), (query) => query.where('checks.id', '=', anyOf(ids ?? [])))
    .where(sql<SqlBool>`not checks.id = ${anyOf(except_ids)}`)
    .select(['checks.id', 'checks.checklist_id', 'checks.version_id'])
    .orderBy(NEWEST_FIRST)
    .limit(limit + 1)
    .execute();
  if (rows.length > limit)
    throw new ApiError('invalid_data', message('vehicleChecks.tooManySelected', { limit }));
  return rows;
}

export async function countChecks(query: Query): Promise<number> {
  return (await query.select(sql<number>`count(*)::integer`.as('total')).executeTakeFirstOrThrow()).total;
}

export function selectChecks({ isPending, isFlagging }: Checks, query: Query) {
  return query
    .innerJoin('checklist_versions as version', 'version.id', 'checks.version_id')
    .select([
      'checks.id',
      'checks.checklist_id',
      'version.name as checklist_name',
      'vehicle_id',
      'vehicle_name',
    ])
    .select(['stage', 'date', 'submitted_at', 'received_at'])
    .select(['failed_items', 'item_count', 'completed_count', 'is_complete'])
    .select(['reviewed_at', 'reviewer_name', 'reviewer_email', 'review_note'])
    .select([isPending.as('is_pending'), isFlagging.as('is_flagging')]);
}
type CheckRow = Awaited<ReturnType<ReturnType<typeof selectChecks>['executeTakeFirstOrThrow']>>;

export function viewCheck({ is_pending, ...row }: CheckRow): CheckView {
  const unreviewed = is_pending ? 'pending_review' : null;
  return {
    ...row,
    submitted_at: row.submitted_at.toISOString(),
    received_at: row.received_at.toISOString(),
    result: row.failed_items.length > 0 ? 'fail' : 'pass',
    is_flagging: Boolean(row.is_flagging),
    review_status: row.reviewed_at ? 'reviewed' : unreviewed,
    reviewed_at: row.reviewed_at?.toISOString() ?? null,
  };
}
