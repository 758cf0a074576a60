import { dateInZone } from '@kerbside/domain/dates/calendar-date';
import { MAX_PAGE_SIZE } from '@kerbside/domain/jobs/job-limits';
import { isDue } from '@kerbside/domain/vehicle-checks/driver-checklist';
import { type SqlBool, sql } from 'kysely';
import type { z } from 'zod';
import type { Actor } from '../../../platform/actor';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { inScope } from '../../jobs/job-access';
import { searchVehicles } from '../../vehicles/find-vehicles';
import { readProgress, shownChecklists } from '../due-checks';
import { hasChecks } from '../route-kinds';
import { countChecks, NEWEST_FIRST, openChecks, selectChecks, viewCheck } from './find-checks';
import type { overviewSchema } from './schemas';

type Overview = z.infer<typeof overviewSchema>;

const LISTED_FAILURES = 5;

async function readToday(tx: TenantTransaction, actor: Actor): Promise<Overview['today']> {
  const today = dateInZone(tx.now, actor.organisation.timeZone);
  const checklists = await shownChecklists(tx).execute();
  if (checklists.length === 0) return [];
  const { rows } = await searchVehicles(tx, actor, {
    disabled: false,
    sort: 'name',
    page: 1,
    limit: MAX_PAGE_SIZE,
  });
  const checklistsOf = await readProgress(
    tx,
    checklists,
    rows.map(({ id }) => id),
    [today],
  );
  const working = await tx.db
    .selectFrom('jobs')
    .select('vehicle_id')
    .distinct()
    .where('date', '=', today)
    .where('deleted_at', 'is', null)
    .where('status', '!=', 'cancelled')
    .where(inScope(actor))
    .execute();
  const workingIds = new Set(working.map(({ vehicle_id }) => vehicle_id));

  return rows.flatMap((vehicle) => {
    const own = checklistsOf(vehicle);
    if (own.length === 0) return [];
    return {
      vehicle_id: vehicle.id,
      vehicle_name: vehicle.name,
      has_jobs: workingIds.has(vehicle.id),
      is_checked:
        own.some(({ done }) => done.length > 0) && !own.some((checklist) => isDue(checklist, 'start')),
    };
  });
}

export async function readOverview(tx: TenantTransaction, actor: Actor): Promise<Overview> {
  const checks = await openChecks(tx, actor);
  const { reached, review_enabled } = checks;
  const flagging = reached.where(checks.isFlagging);
  const newest = await selectChecks(checks, flagging).orderBy(NEWEST_FIRST).limit(LISTED_FAILURES).execute();
  const checklists = await tx.db
    .selectFrom('checklists')
    .select(['id', 'name', sql<boolean>`deleted_at is not null`.as('is_deleted')])
    .where(
      sql<SqlBool>`exists ${reached.select('checks.id').where(sql<SqlBool>`checks.checklist_id = checklists.id`)}`,
    )
    .orderBy(sql`deleted_at is not null, lower(name) collate "C"`)
    .execute();
  return {
    review_enabled,
    pending_count: await countChecks(reached.where(checks.isPending)),
    flagging: newest.map(viewCheck),
    flagging_count: await countChecks(flagging),
    today: await readToday(tx, actor),
    checklists,
  };
}

/** Each flagged van, with the newest check that flags it. */
export async function readFlags(tx: TenantTransaction, actor: Actor) {
  if (!hasChecks(actor.organisation)) return [];
  const { reached, isFlagging } = await openChecks(tx, actor);
  const flags = await reached
    .where(isFlagging)
    .distinctOn('vehicle_id')
    .select(['vehicle_id', 'checks.id as check_id', 'failed_items'])
    .orderBy('vehicle_id')
    .orderBy(NEWEST_FIRST)
    .execute();
  // Whoever plans must know of the flag, but its cause is for those with access to checks.
  return actor.permissions.has('vehicle_checks.view')
    ? flags
    : flags.map((flag) => ({ ...flag, failed_items: [] }));
}
