import { availableParallelism } from 'node:os';
import { toOrder, toStops } from '@kerbside/domain/routing/build-problem';
import {
  type PlanJob,
  type UnplannedJob,
  type UnplannedReason,
  visitOf,
} from '@kerbside/domain/routing/plan';
import { placesOf } from '@kerbside/domain/routing/travel';
import type { Plan as Solution } from '@kerbside/solver/evaluate';
import { solveInThreads } from '@kerbside/solver/threads';
import { workerUrl } from '../../../platform/workers/worker-url';
import { stopKey } from '../check-plan';
import { countStops } from '../choose-jobs';
import { type PlanTravel, withTimes } from '../load-travel';
import { jobsById } from '../plan-jobs';
import { listUnplanned } from '../revise-plan';
import type { BestSoFar } from '../schemas';
import type { Plan } from '../tables';
import { type Search, toProblem } from './frame-search';
import { measureBefore } from './measure-before';
import type { Pulse } from './pulse';

const STOPS_A_SECOND = 100;
const SEARCH_SECONDS = { least: 0.2, most: 45 };
/** On a smaller plan a second thread gains nothing. */
const STOPS_A_THREAD = 1500;
/** One core is left for requests. */
const MOST_THREADS = Math.max(1, availableParallelism() - 1);

const REASONS: Record<Solution['unplanned'][number]['reason'], UnplannedReason> = {
  'no-eligible-vehicle': 'no_vehicle',
  unreachable: 'unreachable',
  capacity: 'capacity',
  window: 'window',
  shift: 'shift',
};

function toBestSoFar(solution: Solution, jobs: Map<string, PlanJob>, othersUnplanned: number): BestSoFar {
  return {
    drive_seconds: solution.driveSeconds,
    distance_meters: solution.distanceMeters,
    unplanned_count: solution.unplanned.length + othersUnplanned,
    routes: solution.routes.map(({ vehicleId, stops }) => ({
      vehicle_id: vehicleId,
      stops: toStops(stops).flatMap((stop) => {
        const job = jobs.get(stop.job_id);
        const place = job && visitOf(job, stop).place;
        return place ? { ...stop, ...place } : [];
      }),
    })),
  };
}

function solve(
  search: Search,
  travel: PlanTravel,
  resumed: BestSoFar | null,
  pulse: Pulse,
): Promise<Solution> {
  const stopCount = countStops(search.jobs);
  const { least, most } = SEARCH_SECONDS;
  const seconds =
    search.plan.settings.search_seconds ?? Math.min(most, Math.max(least, stopCount / STOPS_A_SECOND));
  const jobs = jobsById(search);
  const othersUnplanned = listUnplanned(search.plan, []).filter(({ job_id }) => !jobs.has(job_id)).length;
  const earlier = (resumed ?? search).routes.filter(({ stops }) => stops.length > 0);
  const startedAt = performance.now();
  pulse.report('optimising', () => (performance.now() - startedAt) / 1000 / seconds);
  return solveInThreads(toProblem(search, travel), {
    seconds,
    threads: Math.min(MOST_THREADS, Math.ceil(stopCount / STOPS_A_THREAD)),
    workerUrl: workerUrl('plan'),
    warmStart: earlier.map(({ vehicle_id, stops }) => toOrder(vehicle_id, stops)),
    signal: pulse.stopping,
    onProgress: ({ plan }) => pulse.show(() => toBestSoFar(plan, jobs, othersUnplanned)),
  });
}

/** Optimises in a thread, and answers the plan with its new routes timed. `resumed` is where an earlier try got to. */
export async function searchRoutes(
  search: Search,
  travel: PlanTravel,
  resumed: BestSoFar | null,
  pulse: Pulse,
): Promise<Plan> {
  const solution = search.jobs.length > 0 ? await solve(search, travel, resumed, pulse) : null;
  const locked = new Set(
    search.routes.flatMap(({ stops }) => stops.filter((stop) => stop.locked).map(stopKey)),
  );
  const routes = search.plan.routes.map((route) => {
    if (!search.routes.includes(route)) return route;
    const found = solution?.routes.find(({ vehicleId }) => vehicleId === route.vehicle_id);
    const stops = toStops(found?.stops ?? []).map((stop) =>
      locked.has(stopKey(stop)) ? { ...stop, locked: true } : stop,
    );
    return { ...route, stops, times: null };
  });

  const jobs = jobsById(search);
  const reasons = (solution?.unplanned ?? []).map(({ jobId, reason, evenAlone }): UnplannedJob => {
    const places = placesOf([], [jobs.get(jobId) ?? []].flat());
    const isOffRoad = [...places.keys()].some((key) => travel.offRoad.has(key));
    return { job_id: jobId, reason: isOffRoad ? 'off_road' : REASONS[reason], even_alone: evenAlone };
  });
  const plan = withTimes({ ...search.plan, routes }, travel);
  return {
    ...plan,
    ...(travel.source && { source: travel.source, notice: travel.notice }),
    unplanned: listUnplanned(plan, [...search.barred, ...reasons]),
    before: measureBefore(search, plan, travel),
  };
}
