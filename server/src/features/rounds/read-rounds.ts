import { isClosed, isDriverOpen, isOutcome } from '@kerbside/domain/jobs/job-status';
import { meanSpeedFactor, secondsOfDay } from '@kerbside/domain/roads/traffic';
import type { LoadUnit, PlanRoute, RouteEnd } from '@kerbside/domain/routing/plan';
import type { Organisation } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { isHeadedTo } from '../jobs/changes/headings';
import { jobPlace } from '../jobs/views/job-place';
import { isPlannable, isUnderWay, toPlanJob } from '../routing/plan-jobs';
import { toEnd, usualRoute, vehicleFacts } from '../routing/set-up-routes';
import type { VehicleRow } from '../vehicles/tables';
import { findWhereabouts, hasHadBreak, type Sightings } from './find-whereabouts';
import { listStops, pendingHandOvers } from './list-stops';
import { type DayFacts, type DayJob, readDayFacts } from './read-day-facts';
import { NOWHERE, type Round } from './round';

const UNNAMED = { depot_id: null, name: '', address: '' };

/** The way of working that the day's plan gave the van, or else its own. */
function setUp({ sentRoutes, settings, depots }: DayFacts, vehicle: VehicleRow) {
  const sent = sentRoutes.get(vehicle.id);
  const usual = usualRoute(vehicle, { vehicle_id: vehicle.id }, settings, depots);
  const start: RouteEnd = toEnd(usual.start, depots, 'start') ?? { ...UNNAMED, ...NOWHERE };
  const own = { ...usual, name: vehicle.name, start, end: toEnd(usual.end, depots, 'end') };
  const route: PlanRoute = { ...own, ...sent?.setup, ...vehicleFacts(vehicle) };
  return {
    route,
    settings: sent?.settings ?? { ...settings, keep_zones: true, start_number: 1, search_seconds: null },
  };
}

function readSightings(
  { date, clock, actor, positions, setOffTimes }: DayFacts,
  id: string,
  jobs: DayJob[],
): Sightings {
  if (date !== clock.today)
    return { nowSeconds: 0, hasBegun: false, position: null, finished: [], heading: null };
  const { nowSeconds, toSeconds } = clock;
  const fix = positions.get(id);
  const headedTo = jobs.find(isHeadedTo);
  const next = headedTo && toPlanJob(headedTo, actor);
  const since = toSeconds(setOffTimes.get(next?.id ?? '') ?? clock.toInstant(nowSeconds));
  // An arrival from before it set off was another van's, or an earlier try.
  const arrivedAt =
    headedTo?.arrived_at && toSeconds(headedTo.arrived_at) >= since ? toSeconds(headedTo.arrived_at) : null;
  return {
    nowSeconds,
    hasBegun: jobs.some((job) => isOutcome(job.status) || isUnderWay(job)),
    position:
      fix && toSeconds(fix.tracked_at) >= 0
        ? {
            lat: fix.lat,
            lng: fix.lng,
            seconds: toSeconds(fix.tracked_at),
            stillSince: toSeconds(fix.still_since),
          }
        : null,
    finished: jobs
      .flatMap((job) =>
        isOutcome(job.status) && job.pod_at ? { place: jobPlace(job), seconds: toSeconds(job.pod_at) } : [],
      )
      .sort((a, b) => a.seconds - b.seconds),
    heading: next ? { place: (next.pick_up ?? next).place, since, arrivedAt } : null,
  };
}

/** What was collected, and what could not be delivered, stays on board for the rest of the day. */
function capacityLeft({ actor }: DayFacts, route: PlanRoute, jobs: DayJob[]) {
  const loads = jobs
    .filter(({ type, status }) => isOutcome(status) && (type === 'Collection') !== (status === 'failed'))
    .map((job) => toPlanJob(job, actor).load);
  const left = (unit: LoadUnit) => {
    const limit = route[`capacity_${unit}`];
    return limit === null
      ? null
      : Math.max(
          0,
          loads.reduce((rest, load) => rest - load[unit], limit),
        );
  };
  return { capacity_kg: left('kg'), capacity_m3: left('m3'), capacity_units: left('units') };
}

function toRound(facts: DayFacts, vehicle: VehicleRow, releasedOnly: boolean): Round {
  const jobs = facts.jobs.get(vehicle.id) ?? [];
  const open = jobs.filter((job) => (releasedOnly ? isDriverOpen(job.status) : isPlannable(job)));
  const { route, settings } = setUp(facts, vehicle);
  const sightings = readSightings(facts, vehicle.id, jobs);
  const { place, activity } = findWhereabouts(sightings, route);
  const start = place ? { ...UNNAMED, ...place } : route.start;
  const handOvers = pendingHandOvers(facts, vehicle.id, open);
  const hasHandedOver = facts.handOvers.some(({ from_vehicle_id }) => from_vehicle_id === vehicle.id);
  return {
    date: facts.date,
    route: {
      ...route,
      ...capacityLeft(facts, route, jobs),
      start,
      break_minutes: hasHadBreak(sightings, route) ? null : route.break_minutes,
    },
    settings,
    etaAdjustmentSeconds: facts.settings.eta_adjustment_minutes * 60,
    speedFactor: route.considers_traffic
      ? meanSpeedFactor(facts.speedPeriods, activity.since, secondsOfDay(route.work_to))
      : 1,
    ...listStops(facts, open, handOvers, start),
    activity,
    nowSeconds: sightings.nowSeconds,
    hasBegun: sightings.hasBegun,
    leavesAsPlanned: !sightings.hasBegun && facts.sentRoutes.has(vehicle.id),
    hasSignedOff: hasHandedOver || facts.endedShifts.has(vehicle.id),
    finishedCount: sightings.finished.length,
    lastSequence: Math.max(0, ...jobs.map((job) => (isClosed(job.status) ? (job.job_sequence ?? 0) : 0))),
    handOvers,
  };
}

/** What is left of each of these vehicles' day, whoever's jobs they are. `releasedOnly` keeps to what drivers see. */
export async function readRounds(
  tx: TenantTransaction,
  organisation: Organisation,
  date: string,
  vehicles: VehicleRow[],
  { releasedOnly = false } = {},
): Promise<Round[]> {
  const facts = await readDayFacts(
    tx,
    organisation,
    date,
    vehicles.map(({ id }) => id),
  );
  return vehicles.map((vehicle) => toRound(facts, vehicle, releasedOnly));
}
