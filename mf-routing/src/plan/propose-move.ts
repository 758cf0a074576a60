import { ROUTING_LIMITS } from '@kerbside/domain/routing/limits';
import {
  isLocated,
  type PlanJob,
  type PlanRoute,
  type PlanStop,
  stopsOfJob,
} from '@kerbside/domain/routing/plan';
import { type RouteProblemKind, worsenedProblems } from '@kerbside/domain/routing/route-problems';
import type { RouteTimer } from '@kerbside/domain/routing/time-routes';
import { type Placing, withStopAtBestPlace } from './best-place';
import { jobIdOf, keyOf } from './stop-key';

/** Before the stop that is now at `index`, or without one, wherever is best. No vehicle means off the routes. */
export interface Destination {
  vehicleId: string | null;
  index?: number;
}

export interface Move extends Destination {
  keys: readonly string[];
}

/** Why a move cannot be made at all. */
export type Obstacle =
  | 'route_started'
  | 'route_locked'
  | 'stop_locked'
  | 'no_location'
  | 'pick_up_order'
  | 'route_full'
  | 'no_travel';

export interface Proposal {
  kind: 'reorder' | 'transfer' | 'insert' | 'unplan';
  routes: PlanRoute[];
  /** Of driving, over all routes. */
  addedSeconds: number;
  /** The rules that the destination would break, or break by more. */
  problems: RouteProblemKind[];
  /** Where the first of the stops lands. */
  landing?: { route: PlanRoute; index: number };
}

function keepsPickUpsFirst(stops: readonly PlanStop[]): boolean {
  const dropped = new Set<string>();
  return stops.every(({ job_id, pickup }) => (pickup ? !dropped.has(job_id) : dropped.add(job_id)));
}

/** The destination's new order. A job from elsewhere brings its other stop, which finds its own place. */
function orderWith(placing: Placing, moved: readonly PlanStop[], { keys, index }: Move): PlanStop[] {
  const { stops } = placing.route;
  const stays = (stop: PlanStop) => !keys.includes(keyOf(stop));
  const inOrderGiven = keys.flatMap((key) => moved.find((stop) => keyOf(stop) === key) ?? []);
  const placed = index === undefined ? [] : inOrderGiven;
  const order = [
    ...stops.slice(0, index).filter(stays),
    ...placed,
    ...stops.slice(index ?? Infinity).filter(stays),
  ];
  return moved
    .filter((stop) => !placed.includes(stop))
    .reduce((sofar, stop) => withStopAtBestPlace(placing, sofar, stop), order);
}

/** What a move would do to the routes, timed by the solver's evaluator. It changes nothing. */
export function proposeMove(
  routes: readonly PlanRoute[],
  jobs: ReadonlyMap<string, PlanJob>,
  timer: RouteTimer,
  move: Move,
): Proposal | Obstacle {
  const jobIds = new Set(move.keys.map(jobIdOf));
  const isMoved = ({ job_id }: PlanStop) => jobIds.has(job_id);
  const target = routes.find(({ vehicle_id }) => vehicle_id === move.vehicleId);
  const sources = routes.filter((route) => route !== target && route.stops.some(isMoved));
  const transferred = sources.flatMap(({ stops }) => stops.filter(isMoved));
  const reordered = target?.stops.filter((stop) => move.keys.includes(keyOf(stop))) ?? [];
  const onRoutes = new Set([...transferred, ...reordered].map(({ job_id }) => job_id));
  const inserted = [...jobIds].flatMap((id) => (!onRoutes.has(id) && jobs.get(id)) || []);

  if (target?.locked || sources.some(({ locked }) => locked)) return 'route_locked';
  if (transferred.some(({ locked }) => locked)) return 'stop_locked';
  if (target && !inserted.every(isLocated)) return 'no_location';

  const moved = [...reordered, ...transferred, ...inserted.flatMap(stopsOfJob)];
  const order = target ? orderWith({ route: target, jobs, timer }, moved, move) : [];
  if (order.length > ROUTING_LIMITS.routeStops) return 'route_full';
  if (!keepsPickUpsFirst(order)) return 'pick_up_order';

  const next = routes.map((route) => {
    if (route !== target && !sources.includes(route)) return route;
    const stops = route === target ? order : route.stops.filter((stop) => !isMoved(stop));
    return { ...route, stops, times: stops.length > 0 ? timer(route.vehicle_id, stops) : null };
  });
  if (next.some(({ stops, times }) => stops.length > 0 && !times)) return 'no_travel';

  const driving = (all: readonly PlanRoute[]) =>
    all.reduce((sum, { times }) => sum + (times?.drive_seconds ?? 0), 0);
  const addedSeconds = driving(next) - driving(routes);
  const route = next.find(({ vehicle_id }) => vehicle_id === move.vehicleId);
  if (!target || !route) return { kind: 'unplan', routes: next, addedSeconds, problems: [] };
  return {
    kind: transferred.length > 0 ? 'transfer' : inserted.length > 0 ? 'insert' : 'reorder',
    routes: next,
    addedSeconds,
    problems: worsenedProblems(target.times?.problems ?? [], route.times?.problems ?? []),
    landing: { route, index: order.findIndex((stop) => keyOf(stop) === move.keys[0]) },
  };
}
