import { balanceCost } from '../problem/balance';
import type { RouteOrder, TimedRoute, TimedStop, Violation } from '../problem/plan';
import type { Vehicle } from '../problem/problem';
import { type Leg, matrixOf, readLeg } from '../problem/travel';
import { checkOrder } from './check-order';
import type { JobStop, ProblemIndex } from './problem-index';
import { type Schedule, type Step, schedule } from './schedule';
import { trackLoad } from './track-load';

export function evaluateRoute(index: ProblemIndex, order: RouteOrder, seen = new Set<string>()): TimedRoute {
  const { problem } = index;
  const vehicle = index.vehicle(order.vehicleId);
  const stops = order.stops.map((stop) => index.stop(stop));
  const isUsed = stops.length > 0;
  const matrix = matrixOf(problem, vehicle);
  const places = [vehicle.start, ...stops.map(({ visit }) => visit.location), vehicle.end];
  const legs = isUsed ? places.slice(1).map((to, from) => readLeg(matrix, places[from], to)) : [];
  const steps = legs.map((leg, position) => stepOf(vehicle, leg, stops[position]));
  const times = schedule(vehicle, steps);
  const { loads, violations: overloads } = trackLoad(vehicle, stops, index.dimensions);

  const timedStops = stops.map(({ ref, visit }, position): TimedStop => {
    const { opensSeconds, serviceSeconds, driveSeconds } = steps[position]!;
    const arrivalSeconds = times.arrivalsSeconds[position]!;
    const waitSeconds = Math.max(0, opensSeconds - arrivalSeconds);
    return {
      ...ref,
      location: visit.location,
      driveSeconds,
      distanceMeters: legs[position]!.meters,
      arrivalSeconds,
      waitSeconds,
      departureSeconds: arrivalSeconds + waitSeconds + serviceSeconds,
      load: loads[position + 1]!,
    };
  });

  const distanceMeters = legs.reduce((sum, leg) => sum + leg.meters, 0);
  const driveSeconds = legs.reduce((sum, leg) => sum + leg.seconds, 0);
  const serviceSeconds = steps.reduce((sum, step) => sum + step.serviceSeconds, 0);
  const workSeconds = driveSeconds + serviceSeconds;
  const durationSeconds = times.endSeconds - times.startSeconds;
  const breakSeconds = times.break ? times.break.endSeconds - times.break.startSeconds : 0;
  const travel = problem.objective === 'distance' ? distanceMeters : driveSeconds;
  return {
    vehicleId: vehicle.id,
    stops: timedStops,
    startSeconds: times.startSeconds,
    endSeconds: times.endSeconds,
    startLoad: loads[0]!,
    ...(times.break && { break: times.break }),
    cost: isUsed ? travel + (vehicle.fixedCost ?? 0) + balanceCost(index.balance, workSeconds) : 0,
    distanceMeters,
    driveSeconds,
    serviceSeconds,
    waitSeconds: durationSeconds - workSeconds - breakSeconds,
    durationSeconds,
    violations: [
      ...checkOrder(vehicle, stops, index.locks, seen),
      ...overloads,
      ...checkTravel(vehicle, stops, legs, times),
    ],
  };
}

function stepOf(vehicle: Vehicle, leg: Leg, stop: JobStop | undefined): Step {
  return {
    driveSeconds: leg.seconds,
    opensSeconds: stop?.visit.window?.fromSeconds ?? 0,
    closesSeconds: (stop ? stop.visit.window : vehicle.shift)?.toSeconds ?? Infinity,
    serviceSeconds: stop?.visit.serviceSeconds ?? 0,
  };
}

function checkTravel(vehicle: Vehicle, stops: readonly JobStop[], legs: readonly Leg[], times: Schedule) {
  const vehicleId = vehicle.id;
  const violations: Violation[] = [];
  for (const [stopIndex, { job, visit }] of stops.entries()) {
    const at = { vehicleId, stopIndex, jobId: job.id };
    if (!legs[stopIndex]!.reachable) violations.push({ kind: 'unreachable', ...at });
    const lateSeconds = times.arrivalsSeconds[stopIndex]! - (visit.window?.toSeconds ?? Infinity);
    if (lateSeconds > 0) violations.push({ kind: 'window', lateSeconds, ...at });
  }
  if (legs.at(-1)?.reachable === false) violations.push({ kind: 'unreachable', vehicleId });
  const lateSeconds = times.endSeconds - (vehicle.shift?.toSeconds ?? Infinity);
  if (lateSeconds > 0) violations.push({ kind: 'shift', vehicleId, lateSeconds });
  const excessSeconds = times.endSeconds - times.startSeconds - (vehicle.maxDurationSeconds ?? Infinity);
  if (excessSeconds > 0) violations.push({ kind: 'duration', vehicleId, excessSeconds });
  return violations;
}
