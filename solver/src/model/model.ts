import type { Balance } from '../problem/balance';
import type { StopRef } from '../problem/problem';

export const NONE = -1;

/** A deadline that is not set. It is finite, so that clocks need only plain arithmetic. */
export const NEVER = 1e14;

/**
 * One mode's legs between nodes. `cost[a * nodeCount + b]` is from a to b, and `costInto` is its transpose,
 * so that both legs of a stop that is being placed come from one row each. Equal tables are one array.
 */
export interface Network {
  cost: Int32Array;
  costInto: Int32Array;
  time: Int32Array;
  timeInto: Int32Array;
}

/** Times are in seconds. A deadline that is not set is `NEVER`, and any other limit `Infinity`. */
export interface VehicleModel extends Network {
  index: number;
  /** Vehicles of one kind are interchangeable, so only one idle vehicle of each needs trying. */
  kind: number;
  startNode: number;
  endNode: number;
  leaveFrom: number;
  leaveBy: number;
  endBy: number;
  maxDuration: number;
  /** The break starts between these two. `breakDuration` is 0 when there is none. */
  breakFrom: number;
  breakBy: number;
  breakDuration: number;
  /** False when no rule about time can bind, which spares all the work on clocks. */
  isTimed: boolean;
  capacity: number[];
  maxStops: number;
  fixedCost: number;
  /** The frozen stops, then the drops of what they picked up. Every plan has these on this vehicle. */
  baseStops: number[];
  frozenCount: number;
}

/**
 * A problem as flat arrays, and plain data so that threads can share it. Nodes are the stops, then the
 * depots. A task is what gets inserted as a whole, and is named by its first stop: a job, or the drop of a
 * job whose pickup is frozen.
 */
export interface Model {
  stopCount: number;
  nodeCount: number;
  stops: StopRef[];
  tasks: number[];
  taskOf: Int32Array;
  /** The second stop of a task that has two, or `NONE`. */
  dropOf: Int32Array;
  /** By stop: 1 for the drop of a frozen pickup, which may move but never be left out. */
  isOwed: Uint8Array;
  /** By node. */
  opens: Float64Array;
  closes: Float64Array;
  service: Float64Array;
  hasWindows: boolean;
  /** Whether any vehicle is. */
  isTimed: boolean;

  dimensionCount: number;
  /** By stop and dimension: what the stop adds to the load at the start, and what it changes on the spot. */
  startLoad: Float64Array;
  loadChange: Float64Array;
  /** By dimension: one over the mean job, which makes kilograms and cubic metres comparable. */
  loadScale: Float64Array;
  /** False when everything is on board from the start, so that a route's peak is its total. */
  loadRises: boolean;

  /** By stop. Tier 0 matters most. */
  tier: Int32Array;
  tierCount: number;
  vehicles: VehicleModel[];
  kindCount: number;
  /** By stop and kind of vehicle. */
  eligible: Uint8Array;
  balance: Balance;
  /** About what a leg between close stops costs: the scale of the changes that the search weighs. */
  costScale: number;
  /** About what one more second of driving costs. */
  costPerSecond: number;

  /** For each stop, `neighbourCount` stops in order of nearness, itself first. */
  neighbours: Int32Array;
  /** The same, with stops counted as farther when their windows keep them from being served in a row. */
  companions: Int32Array;
  neighbourCount: number;
  /** By stop: the cheapest trip there from a start and on to an end. */
  remoteness: Float64Array;
}
