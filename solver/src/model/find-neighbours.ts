import { UNREACHABLE } from '../problem/problem';
import type { Model, VehicleModel } from './model';
import { positive } from './positive';

const MAX_NEIGHBOURS = 80;
/** Which neighbour sets the spacing. The very nearest is often next door, and says little. */
const SPACING_RANK = 5;
/** A second of forced waiting keeps two stops apart less than a second of lateness does. */
const WAIT_WEIGHT = 0.2;

type Places = Pick<
  Model,
  | 'stopCount'
  | 'nodeCount'
  | 'opens'
  | 'closes'
  | 'service'
  | 'hasWindows'
  | 'vehicles'
  | 'kindCount'
  | 'eligible'
>;

/** Each stop's surroundings are measured for the kind of vehicle that serves it most cheaply. */
export function findNeighbours(places: Places) {
  const { stopCount, nodeCount, hasWindows } = places;
  const neighbourCount = Math.min(MAX_NEIGHBOURS, stopCount);
  const neighbours = new Int32Array(stopCount * neighbourCount);
  const companions = hasWindows ? new Int32Array(neighbours.length) : neighbours;
  const remoteness = new Float64Array(stopCount);
  const examples = [...new Map(places.vehicles.map((vehicle) => [vehicle.kind, vehicle])).values()];
  const gaps = new Float64Array(stopCount);
  const spacings: number[] = [];
  for (let stop = 0; stop < stopCount; stop++) {
    const row = stop * nodeCount;
    const trip = ({ cost, costInto, startNode, endNode }: VehicleModel) =>
      costInto[row + startNode]! + cost[row + endNode]!;
    const allowed = examples.filter(({ kind }) => places.eligible[stop * places.kindCount + kind]);
    const vehicle = allowed.reduce((a, b) => (trip(b) < trip(a) ? b : a), allowed[0] ?? examples[0]!);
    remoteness[stop] = trip(vehicle);

    const listOf = (table: Int32Array) => table.subarray(stop * neighbourCount, (stop + 1) * neighbourCount);
    measureRoundTrips(vehicle, row, gaps);
    keepNearest(stop, gaps, listOf(neighbours));
    const close = listOf(neighbours).subarray(1);
    const spaced = close.find(
      (other, rank) => rank >= Math.min(SPACING_RANK, close.length) - 1 && gaps[other]! > 0,
    );
    if (spaced !== undefined && gaps[spaced]! < UNREACHABLE) spacings.push(gaps[spaced]! / 2);
    if (!hasWindows) continue;
    measureInTime(places, vehicle, stop, gaps);
    keepNearest(stop, gaps, listOf(companions));
  }
  const spacing = spacings.length > 0 ? spacings.reduce((a, b) => a + b) / spacings.length : 1;
  return { neighbours, companions, neighbourCount, remoteness, spacing };
}

function measureRoundTrips({ cost, costInto }: VehicleModel, row: number, gaps: Float64Array): void {
  for (let other = 0; other < gaps.length; other++) gaps[other] = cost[row + other]! + costInto[row + other]!;
}

/** The drive plus the waiting or lateness that the two windows force, in whichever order suits them better. */
function measureInTime(
  places: Places,
  { time, timeInto }: VehicleModel,
  stop: number,
  gaps: Float64Array,
): void {
  const { opens, closes, service } = places;
  const inRow = (first: number, second: number, drive: number) => {
    const busy = service[first]! + drive;
    const wait = opens[second]! - busy - closes[first]!;
    const late = opens[first]! + busy - closes[second]!;
    return drive + WAIT_WEIGHT * positive(wait) + positive(late);
  };
  const row = stop * places.nodeCount;
  for (let other = 0; other < gaps.length; other++) {
    const there = inRow(stop, other, time[row + other]!);
    const back = inRow(other, stop, timeInto[row + other]!);
    gaps[other] = there - positive(there - back);
  }
}

function keepNearest(stop: number, gaps: Float64Array, list: Int32Array): void {
  const stopCount = gaps.length;
  const last = list.length - 1;
  list[0] = stop;
  // Stops are numbered by place, so going outwards from this one finds most of the nearest first.
  for (let step = 1; step < stopCount; step++) {
    const other = (stop + (step & 1 ? (step + 1) >> 1 : stopCount - (step >> 1))) % stopCount;
    const gap = gaps[other]!;
    if (step > last && gap >= gaps[list[last]!]!) continue;
    let rank = Math.min(step, last);
    for (; rank > 1 && gaps[list[rank - 1]!]! > gap; rank--) list[rank] = list[rank - 1]!;
    list[rank] = other;
  }
}
