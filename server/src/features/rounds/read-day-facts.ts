import { awaitsPickUp } from '@kerbside/domain/jobs/pick-up';
import { groupBy } from '@kerbside/domain/lists/group-by';
import { type Organisation, systemActor } from '../../platform/actor';
import { anyOf } from '../../platform/database/any-of';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { readSettings } from '../../platform/settings/settings';
import { listDepots } from '../depots/find-depots';
import { readJobSettings } from '../job-settings/read-job-settings';
import { isHeadedTo } from '../jobs/changes/headings';
import { lastPositions } from '../positions/last-positions';
import { trafficSettings } from '../roads/traffic-settings';
import { selectPlanningRows } from '../routing/plan-jobs';
import { readSentRoutes } from '../routing/read-sent-routes';
import { readPickUpSequences } from '../routing/send/pick-up-places';
import { readRoutingSettings } from '../routing-settings/read-routing-settings';
import { dayClock } from './day-clock';

/** In the order of the driver's list. */
async function readJobs(
  tx: TenantTransaction,
  organisation: Organisation,
  date: string,
  vehicleIds: string[],
) {
  const { driver_sort } = await readJobSettings(tx);
  return selectPlanningRows(tx, systemActor(organisation))
    .select(['arrived_at', 'pod_at'])
    .where('date', '=', date)
    .where('vehicle_id', '=', anyOf(vehicleIds))
    .clearOrderBy()
    .orderBy('job_sequence')
    .$call((query) => (driver_sort === 'time_window' ? query : query.orderBy(driver_sort)))
    .orderBy('window_to')
    .orderBy('id')
    .execute();
}

export type DayJob = Awaited<ReturnType<typeof readJobs>>[number];

async function readSetOffTimes({ db }: TenantTransaction, jobIds: string[]) {
  const rows = await db
    .selectFrom('job_milestones')
    .select(({ fn }) => ['job_id', fn.max('happened_at').as('at')])
    .where('job_id', '=', anyOf(jobIds))
    .where('event', 'in', ['status_changed', 'head_to_pick_up'])
    .groupBy('job_id')
    .execute();
  return new Map(rows.map(({ job_id, at }) => [job_id, at]));
}

/** All that the rounds of these vehicles are made from, in the same few queries however many there are. */
export async function readDayFacts(
  tx: TenantTransaction,
  organisation: Organisation,
  date: string,
  vehicleIds: string[],
) {
  const { db } = tx;
  const jobs = await readJobs(tx, organisation, date, vehicleIds);
  const endedShifts = await db
    .selectFrom('shifts')
    .select('vehicle_id')
    .where('date', '=', date)
    .where('ended_at', 'is not', null)
    .execute();
  return {
    date,
    actor: systemActor(organisation),
    clock: dayClock(tx.now, organisation.timeZone),
    jobs: groupBy(jobs, (job) => job.vehicle_id),
    setOffTimes: await readSetOffTimes(
      tx,
      jobs.filter(isHeadedTo).map(({ id }) => id),
    ),
    pickUpSequences: await readPickUpSequences(
      tx,
      jobs.filter(awaitsPickUp).map(({ id }) => id),
    ),
    positions: await lastPositions(tx, vehicleIds),
    handOvers: await db.selectFrom('hand_overs').selectAll().where('date', '=', date).orderBy('id').execute(),
    endedShifts: new Set(endedShifts.map(({ vehicle_id }) => vehicle_id)),
    sentRoutes: await readSentRoutes(tx, date),
    depots: await listDepots(tx),
    settings: await readRoutingSettings(tx),
    speedPeriods: (await readSettings(tx, trafficSettings)).periods,
  };
}

export type DayFacts = Awaited<ReturnType<typeof readDayFacts>>;
