import { isClosed, JOB_STATUSES } from '@kerbside/domain/jobs/job-status';
import { ROUTING_LIMITS } from '@kerbside/domain/routing/limits';
import { type PlanJob, stopsOfJob } from '@kerbside/domain/routing/plan';
import type { Actor } from '../../platform/actor';
import { anyOf, anyText } from '../../platform/database/any-of';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { ApiError, invalidField } from '../../platform/errors';
import { message } from '../../platform/messages';
import { cannotBeGeocoded, leastRoom } from './objections';
import { isPlannable, type PlanningRow, readPlanningRows, selectPlanningRows, toPlanJob } from './plan-jobs';
import type { Plan } from './tables';

const PLANNABLE_STATUSES = JOB_STATUSES.filter((status) => !isClosed(status) && status !== 'on_hold');

export const countStops = (jobs: PlanJob[]): number => jobs.flatMap(stopsOfJob).length;

export function checkStopCount(count: number): void {
  if (count > ROUTING_LIMITS.planStops)
    throw new ApiError('invalid_data', message('routing.tooManyStops', { limit: ROUTING_LIMITS.planStops }));
}

interface Choice {
  date: string;
  /** Without them, the day's open jobs. */
  ids?: string[];
  /** Narrows the day to the jobs of these vehicles, where null stands for no vehicle. */
  vehicleIds?: (string | null)[];
}

export async function chooseJobs(
  tx: TenantTransaction,
  actor: Actor,
  choice: Choice,
): Promise<PlanningRow[]> {
  const { date, ids, vehicleIds } = choice;
  if (ids) {
    checkStopCount(ids.length);
    const rows = await readPlanningRows(tx, actor, ids);
    const missing = ids.filter((id) => !rows.has(id)).length;
    if (missing > 0)
      throw invalidField('selection', 'not_found', message('routing.unknownJobs', { count: missing }));
    return [...rows.values()];
  }

  const day = selectPlanningRows(tx, actor)
    .where('date', '=', date)
    .where('status', '=', anyText(PLANNABLE_STATUSES))
    .limit(ROUTING_LIMITS.planStops + 1);
  const rows = await (vehicleIds
    ? day.where((where) =>
        where.or([
          where('vehicle_id', '=', anyOf(vehicleIds.filter((id) => id !== null))),
          ...(vehicleIds.includes(null) ? [where('vehicle_id', 'is', null)] : []),
        ]),
      )
    : day
  ).execute();
  checkStopCount(rows.length);
  return rows;
}

/** What a form should know of some jobs before it plans them. */
export function surveyJobs(actor: Actor, date: string, all: PlanningRow[]) {
  const rows = all.filter(isPlannable);
  const jobs = rows.map((row) => toPlanJob(row, actor));
  return {
    job_count: jobs.length,
    stop_count: countStops(jobs),
    load: { kg: leastRoom(jobs, 'kg'), m3: leastRoom(jobs, 'm3'), units: leastRoom(jobs, 'units') },
    unassigned_count: jobs.filter(({ vehicle_id }) => !vehicle_id).length,
    vehicle_ids: [...new Set(jobs.flatMap(({ vehicle_id }) => vehicle_id ?? []))],
    unlocated_count: jobs.filter((job, index) => cannotBeGeocoded(job, rows[index])).length,
    left_out_count: all.length - rows.length,
    other_date_count: rows.filter((row) => row.date !== date).length,
  };
}

/** Why a job that exists cannot join a plan, if it cannot. */
export function whyNotAddable(plan: Plan, row: PlanningRow): string | null {
  if (row.date !== plan.date) return message('routing.dateMismatch');
  return isPlannable(row) ? null : message('routing.notOpen');
}

/** The unassigned jobs that have these D.O. numbers, and for each other number why it gives none. */
export async function lookUpJobs(tx: TenantTransaction, actor: Actor, plan: Plan, given: string[]) {
  const numbers = [...new Set(given)].filter(Boolean);
  if (numbers.length === 0) throw new ApiError('invalid_data', message('jobs.noSearchValues'));
  const rows = await selectPlanningRows(tx, actor).where('do_number', '=', anyText(numbers)).execute();
  const onRoutes = new Set(plan.routes.flatMap(({ stops }) => stops.map(({ job_id }) => job_id)));
  const whyNot = (row: PlanningRow) =>
    onRoutes.has(row.id)
      ? message('routing.alreadyInRoute')
      : (whyNotAddable(plan, row) ?? (row.vehicle_id && message('routing.hasDriver')));

  const refused = numbers.flatMap((do_number) => {
    const found = rows.filter((row) => row.do_number === do_number);
    if (found.some((row) => !whyNot(row))) return [];
    const nearest = found.find(({ date }) => date === plan.date) ?? found[0];
    return { do_number, message: (nearest && whyNot(nearest)) || message('routing.noSuchJob') };
  });
  return { jobs: rows.filter((row) => !whyNot(row)).map((row) => toPlanJob(row, actor)), refused };
}
