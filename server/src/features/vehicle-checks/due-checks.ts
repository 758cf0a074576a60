import { dateInZone } from '@kerbside/domain/dates/calendar-date';
import { groupBy } from '@kerbside/domain/lists/group-by';
import { appliesTo } from '@kerbside/domain/vehicle-checks/checklist';
import { type DriverChecklist, isDue } from '@kerbside/domain/vehicle-checks/driver-checklist';
import type { DriverActor } from '../../platform/actor';
import { anyOf } from '../../platform/database/any-of';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import type { Doing } from '../driver/doing';
import type { VehicleRow } from '../vehicles/tables';
import { undeletedChecklists, withItems } from './checklists/find-checklists';
import { hasChecks } from './route-kinds';

type Listed = Awaited<ReturnType<ReturnType<typeof shownChecklists>['executeTakeFirstOrThrow']>>;

export const shownChecklists = (tx: TenantTransaction) =>
  undeletedChecklists(tx).where('show_in_app', '=', true);

/** Answers, for a vehicle, those of the checklists that apply to it, each with its complete checks on those dates. */
export async function readProgress<Row extends Listed>(
  tx: TenantTransaction,
  checklists: Row[],
  vehicleIds: string[],
  dates: string[],
) {
  const checks = await tx.db
    .selectFrom('vehicle_checks')
    .select(['id', 'vehicle_id', 'checklist_id', 'stage', 'submitted_at', 'failed_items'])
    .where('vehicle_id', '=', anyOf(vehicleIds))
    .where('date', 'in', dates)
    .where('is_complete', '=', true)
    .orderBy('submitted_at')
    .execute();
  const byVehicle = groupBy(checks, ({ vehicle_id }) => vehicle_id);
  return (vehicle: Pick<VehicleRow, 'id' | 'mode'>) =>
    checklists
      .filter((checklist) => appliesTo(checklist, vehicle))
      .map((checklist) => ({
        ...checklist,
        done: (byVehicle.get(vehicle.id) ?? [])
          .filter(({ checklist_id }) => checklist_id === checklist.id)
          .map((check) => ({ ...check, at: check.submitted_at.toISOString() })),
      }));
}

async function ofVan<Row extends Listed>(
  tx: TenantTransaction,
  id: string,
  checklists: Row[],
  dates: string[],
) {
  const van = await tx.db
    .selectFrom('vehicles')
    .select(['id', 'mode'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  return (await readProgress(tx, checklists, [id], dates))(van);
}

/** A plan without checks asks for none, so that a downgrade never holds a driver up. */
export async function viewDriverChecklists(
  tx: TenantTransaction,
  driver: DriverActor,
  date: string,
): Promise<DriverChecklist[]> {
  const checklists = hasChecks(driver.organisation) ? await withItems(shownChecklists(tx)).execute() : [];
  return checklists.length > 0 ? ofVan(tx, driver.id, checklists, [date]) : [];
}

async function lacksCheck(doing: Doing, stage: 'start' | 'end', readDates: () => Promise<string[]>) {
  const { tx, driver, happenedAt } = doing;
  if (!hasChecks(driver.organisation)) return false;
  const mandatory = await shownChecklists(tx)
    .where(`mandatory_${stage}`, '=', true)
    .where('enforced_since', '<=', happenedAt)
    .execute();
  if (mandatory.length === 0) return false;
  const checklists = await ofVan(tx, driver.id, mandatory, await readDates());
  return checklists.some((checklist) => isDue(checklist, stage));
}

/** The check of the job's own day will do too, for a round that runs past midnight. */
export function lacksStartCheck(doing: Doing, jobId: string): Promise<boolean> {
  const { tx, driver, happenedAt } = doing;
  return lacksCheck(doing, 'start', async () => {
    const jobs = await tx.db.selectFrom('jobs').select('date').where('id', '=', jobId).execute();
    return [dateInZone(happenedAt, driver.organisation.timeZone), ...jobs.map(({ date }) => date)];
  });
}

export const lacksEndCheck = (doing: Doing, date: string) => lacksCheck(doing, 'end', async () => [date]);
