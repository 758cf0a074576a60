import { buildProblem, toOrder } from './build-problem';
import type { Load, LoadUnit, PlanContent, PlanStop, RouteTimes } from './plan';
import { toRouteProblem, type Violation } from './route-problems';
import type { Travel } from './travel';

type Amounts = Partial<Record<string, number>>;

/** As much of the solver's `TimedRoute` as is needed here. */
interface TimedRoute {
  startSeconds: number;
  endSeconds: number;
  driveSeconds: number;
  serviceSeconds: number;
  waitSeconds: number;
  distanceMeters: number;
  startLoad: Amounts;
  break?: { beforeStopIndex: number; startSeconds: number; endSeconds: number };
  stops: {
    driveSeconds: number;
    distanceMeters: number;
    arrivalSeconds: number;
    waitSeconds: number;
    departureSeconds: number;
    load: Amounts;
  }[];
  violations: Violation[];
}

type CreateEvaluator = (problem: ReturnType<typeof buildProblem>) => {
  route(order: ReturnType<typeof toOrder>): TimedRoute;
};

/** Null when the travel lacks the vehicle or one of the stops. */
export type RouteTimer = (vehicleId: string, stops: readonly PlanStop[]) => RouteTimes | null;

function peakLoad({ startLoad, stops }: TimedRoute): Load {
  const peak = (unit: LoadUnit) =>
    Math.max(startLoad[unit] ?? 0, ...stops.map(({ load }) => load[unit] ?? 0));
  return { kg: peak('kg'), m3: peak('m3'), units: peak('units') };
}

function toTimes(timed: TimedRoute): Omit<RouteTimes, 'problems'> {
  return {
    start_seconds: timed.startSeconds,
    end_seconds: timed.endSeconds,
    drive_seconds: timed.driveSeconds,
    service_seconds: timed.serviceSeconds,
    wait_seconds: timed.waitSeconds,
    distance_meters: timed.distanceMeters,
    load: peakLoad(timed),
    break: timed.break
      ? {
          before_stop: timed.break.beforeStopIndex,
          start_seconds: timed.break.startSeconds,
          end_seconds: timed.break.endSeconds,
        }
      : null,
    stops: timed.stops.map((stop) => ({
      drive_seconds: stop.driveSeconds,
      distance_meters: stop.distanceMeters,
      arrival_seconds: stop.arrivalSeconds,
      wait_seconds: stop.waitSeconds,
      departure_seconds: stop.departureSeconds,
    })),
  };
}

/**
 * Times any order of a plan's stops, for a drag's preview and for the server alike. Making it reads all the travel;
 * a call takes microseconds. The solver's `createEvaluator` is passed in, as this package depends on no other.
 */
export function createRouteTimer(
  createEvaluator: CreateEvaluator,
  plan: PlanContent,
  travel: Travel,
): RouteTimer {
  const problem = buildProblem(plan, travel);
  if (problem.vehicles.length === 0) return () => null;
  const evaluator = createEvaluator(problem);
  const known = new Set([...problem.vehicles, ...problem.jobs].map(({ id }) => id));
  const drivers = new Map(plan.jobs.map((job) => [job.id, job.vehicle_id]));

  return (vehicleId, stops) => {
    if (!known.has(vehicleId) || !stops.every(({ job_id }) => known.has(job_id))) return null;
    const timed = evaluator.route(toOrder(vehicleId, stops));
    // Someone chose to give the vehicle the jobs that it has, whatever their group or zone.
    const isExcused = ({ kind, jobId = '' }: Violation) =>
      kind === 'ineligible' && drivers.get(jobId) === vehicleId;
    const problems = timed.violations.flatMap((each) => (!isExcused(each) && toRouteProblem(each)) || []);
    return { ...toTimes(timed), problems };
  };
}
