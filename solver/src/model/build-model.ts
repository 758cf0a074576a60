import type { JobStop, ProblemIndex } from '../evaluate/problem-index';
import { stopsOf } from '../problem/rules';
import { buildFleet, excuseLateBaseStops } from './build-fleet';
import { bindingDimensions, buildLoads } from './build-loads';
import type { Allocate } from './build-network';
import { findNeighbours } from './find-neighbours';
import { measureScales } from './measure-scales';
import { type Model, NEVER, NONE, type VehicleModel } from './model';
import { orderByPlace } from './order-by-place';

/** `allocate` makes the large tables, so that a caller can put them in shared memory. */
export function buildModel(
  index: ProblemIndex,
  allocate: Allocate = (length) => new Int32Array(length),
): Model {
  const stops = orderByPlace(index.problem)
    .flatMap(stopsOf)
    .map((stop) => index.stop(stop));
  const dimensions = bindingDimensions(index);
  const hasWindows = stops.some(({ visit }) => visit.window);
  const fleet = buildFleet({ index, stops, dimensions, hasWindows, allocate });
  const byNode = (read: (stop: JobStop | undefined) => number) =>
    Float64Array.from({ length: fleet.nodeCount }, (_, node) => read(stops[node]));
  const closes = byNode((stop) => stop?.visit.window?.toSeconds ?? NEVER);
  excuseLateBaseStops(index, fleet.vehicles, closes);
  const opens = byNode((stop) => stop?.visit.window?.fromSeconds ?? 0);
  const service = byNode((stop) => stop?.visit.serviceSeconds ?? 0);
  const places = { stopCount: stops.length, opens, closes, service, hasWindows, ...fleet };
  const { spacing, ...surroundings } = findNeighbours(places);
  const measured = { ...places, ...surroundings, balance: index.balance };
  return {
    ...measured,
    ...measureScales(measured, spacing),
    stops: stops.map(({ ref }) => ref),
    isTimed: fleet.vehicles.some((vehicle) => vehicle.isTimed),
    ...buildTasks(stops, fleet.vehicles),
    ...buildLoads(stops, dimensions),
    ...buildTiers(index, stops),
  };
}

function buildTasks(stops: readonly JobStop[], vehicles: readonly VehicleModel[]) {
  const frozen = new Set(vehicles.flatMap((vehicle) => vehicle.baseStops.slice(0, vehicle.frozenCount)));
  const taskOf = new Int32Array(stops.length).fill(NONE);
  const dropOf = new Int32Array(stops.length).fill(NONE);
  const tasks: number[] = [];
  for (const [stop, { ref }] of stops.entries()) {
    if (frozen.has(stop) || taskOf[stop] !== NONE) continue;
    tasks.push(stop);
    taskOf[stop] = stop;
    if (!ref.pickup) continue;
    dropOf[stop] = stop + 1;
    taskOf[stop + 1] = stop;
  }
  const isOwed = new Uint8Array(stops.length);
  for (const { baseStops, frozenCount } of vehicles) {
    for (const stop of baseStops.slice(frozenCount)) isOwed[stop] = 1;
  }
  return { tasks, taskOf, dropOf, isOwed };
}

function buildTiers({ locks }: ProblemIndex, stops: readonly JobStop[]) {
  const aboveAnyPriority = 1e10;
  const ranks = stops.map(({ job }) => (job.priority ?? 0) + (locks.has(job.id) ? aboveAnyPriority : 0));
  const tierOf = new Map([...new Set(ranks)].sort((a, b) => b - a).map((rank, tier) => [rank, tier]));
  return { tier: Int32Array.from(ranks, (rank) => tierOf.get(rank)!), tierCount: tierOf.size };
}
