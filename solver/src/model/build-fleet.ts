import { evaluateRoute } from '../evaluate/evaluate-route';
import type { JobStop, ProblemIndex } from '../evaluate/problem-index';
import type { StopRef, Vehicle } from '../problem/problem';
import { amountOf, breakOf, eligibilityOf, stopKey, toUnits } from '../problem/rules';
import { matrixOf } from '../problem/travel';
import { type Allocate, buildNetwork } from './build-network';
import { NEVER, type Network, NONE, type VehicleModel } from './model';

interface FleetInput {
  index: ProblemIndex;
  stops: readonly JobStop[];
  dimensions: readonly string[];
  hasWindows: boolean;
  allocate: Allocate;
}

export function buildFleet({ index, stops, dimensions, hasWindows, allocate }: FleetInput) {
  const { problem } = index;
  const depots = [...new Set(problem.vehicles.flatMap(({ start, end }) => [start ?? NONE, end ?? NONE]))];
  const locations = Int32Array.from([...stops.map(({ visit }) => visit.location), ...depots]);
  const depotNode = (location = NONE) => stops.length + depots.indexOf(location);
  const numberOf = new Map(stops.map(({ ref }, stop) => [stopKey(ref), stop]));
  const networks = new Map<unknown, Network>();
  const { kindOf, kindCount, eligible } = sortIntoKinds(index, stops);

  const vehicles = problem.vehicles.map((vehicle, position): VehicleModel => {
    const matrix = matrixOf(problem, vehicle);
    const network = networks.get(matrix) ?? buildNetwork(matrix, problem.objective, locations, allocate);
    networks.set(matrix, network);
    const rest = breakOf(vehicle);
    const leaveFrom = vehicle.shift?.fromSeconds ?? 0;
    const endBy = vehicle.shift?.toSeconds ?? NEVER;
    const maxDuration = vehicle.maxDurationSeconds ?? Infinity;
    return {
      cost: network.cost,
      costInto: network.costInto,
      time: network.time,
      timeInto: network.timeInto,
      index: position,
      kind: kindOf[position]!,
      startNode: depotNode(vehicle.start),
      endNode: depotNode(vehicle.end),
      leaveFrom,
      leaveBy: vehicle.departsAtShiftStart ? leaveFrom : endBy,
      endBy,
      maxDuration,
      breakFrom: rest?.earliestSeconds ?? 0,
      breakBy: rest?.latestSeconds ?? 0,
      breakDuration: rest?.durationSeconds ?? 0,
      isTimed: hasWindows || endBy < NEVER || maxDuration < Infinity,
      capacity: dimensions.map((dimension) => toUnits(amountOf(vehicle.capacity, dimension) ?? Infinity)),
      maxStops: vehicle.maxStops ?? stops.length,
      fixedCost: vehicle.fixedCost ?? 0,
      baseStops: baseStopsOf(index, vehicle).map((stop) => numberOf.get(stopKey(stop))!),
      frozenCount: vehicle.frozen?.length ?? 0,
    };
  });
  return { vehicles, kindCount, eligible, nodeCount: locations.length };
}

/** A frozen stop that is late stays late. Its window is stretched, so that the rest can still be planned. */
export function excuseLateBaseStops(
  index: ProblemIndex,
  vehicles: readonly VehicleModel[],
  closes: Float64Array,
) {
  for (const { baseStops, index: position } of vehicles) {
    if (baseStops.length === 0) continue;
    const vehicle = index.problem.vehicles[position]!;
    const { violations } = evaluateRoute(index, {
      vehicleId: vehicle.id,
      stops: baseStopsOf(index, vehicle),
    });
    for (const violation of violations) {
      if (violation.kind === 'window') closes[baseStops[violation.stopIndex]!]! += violation.lateSeconds;
    }
  }
}

function baseStopsOf(index: ProblemIndex, { frozen = [] }: Vehicle): StopRef[] {
  const dropped = new Set(frozen.filter((stop) => !stop.pickup).map((stop) => stop.jobId));
  const deadline = (stop: StopRef) => index.stop(stop).visit.window?.toSeconds ?? NEVER;
  const owed = frozen.filter((stop) => !dropped.has(stop.jobId)).map(({ jobId }) => ({ jobId }));
  return [...frozen, ...owed.sort((a, b) => deadline(a) - deadline(b))];
}

function sortIntoKinds(index: ProblemIndex, stops: readonly JobStop[]) {
  const withLocks = new Set(index.locks.values());
  const kinds = new Map<string, number>();
  const examples: Vehicle[] = [];
  const kindOf = index.problem.vehicles.map((vehicle) => {
    const key = JSON.stringify(withLocks.has(vehicle.id) ? vehicle.id : { ...vehicle, id: undefined });
    if (!kinds.has(key)) kinds.set(key, examples.push(vehicle) - 1);
    return kinds.get(key)!;
  });
  const kindCount = examples.length;
  const eligible = new Uint8Array(stops.length * kindCount);
  for (const [kind, vehicle] of examples.entries()) {
    const ruleAgainst = eligibilityOf(vehicle, index.locks);
    for (let stop = 0; stop < stops.length; stop++) {
      eligible[stop * kindCount + kind] = ruleAgainst(stops[stop]!.job) ? 0 : 1;
    }
  }
  return { kindOf, kindCount, eligible };
}
