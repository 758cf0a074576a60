import type { Model, VehicleModel } from '../model/model';

const AFTER = 0;
const PEAK_BEFORE = 1;
const PEAK_AFTER = 2;
const PROFILE_SIZE = 3;

/**
 * What a route carries. Excess is the peak load over the capacity, in mean jobs, summed over dimensions.
 * Where loads can rise on the way, a profile keeps for each position the load on leaving it and the peaks
 * up to it and from it on, which prices an insertion in constant time.
 */
export class RouteLoad {
  excess = 0;
  private readonly atStart: Float64Array;
  private profile = new Float64Array(0);

  constructor(private readonly model: Model) {
    this.atStart = new Float64Array(model.dimensionCount);
  }

  clear(): void {
    this.atStart.fill(0);
  }

  /** `sign` is 1 for a stop that joins the route and -1 for one that leaves. */
  count(stop: number, sign: number): void {
    const { dimensionCount, startLoad } = this.model;
    for (let d = 0; d < dimensionCount; d++) this.atStart[d]! += sign * startLoad[stop * dimensionCount + d]!;
  }

  settle(vehicle: VehicleModel, nodes: Int32Array, size: number): void {
    const { dimensionCount, loadRises, loadScale } = this.model;
    let excess = 0;
    for (let d = 0; d < dimensionCount; d++) {
      const over = (loadRises ? this.trace(d, nodes, size) : this.atStart[d]!) - vehicle.capacity[d]!;
      if (over > 0) excess += over * loadScale[d]!;
    }
    this.excess = excess;
  }

  copyFrom(other: RouteLoad): void {
    this.excess = other.excess;
    for (let d = 0; d < this.atStart.length; d++) this.atStart[d] = other.atStart[d]!;
    if (!this.model.loadRises) return;
    if (this.profile.length < other.profile.length) this.profile = other.profile.slice();
    else this.profile.set(other.profile);
  }

  /** The excess at the start with one more stop. Unless loads can rise, that is the route's excess. */
  startExcessWith(vehicle: VehicleModel, stop: number): number {
    const { dimensionCount, startLoad, loadScale } = this.model;
    let excess = 0;
    for (let d = 0; d < dimensionCount; d++) {
      const over = this.atStart[d]! + startLoad[stop * dimensionCount + d]! - vehicle.capacity[d]!;
      if (over > 0) excess += over * loadScale[d]!;
    }
    return excess;
  }

  /** The excess with a stop after `position`. Needs the profile. */
  excessWith(vehicle: VehicleModel, stop: number, position: number): number {
    const { dimensionCount, startLoad, loadChange, loadScale } = this.model;
    let excess = 0;
    for (let d = 0; d < dimensionCount; d++) {
      const at = (position * dimensionCount + d) * PROFILE_SIZE;
      const cell = stop * dimensionCount + d;
      const peak = Math.max(
        this.profile[at + PEAK_BEFORE]!,
        this.profile[at + PEAK_AFTER]! + loadChange[cell]!,
      );
      const over = peak + startLoad[cell]! - vehicle.capacity[d]!;
      if (over > 0) excess += over * loadScale[d]!;
    }
    return excess;
  }

  /**
   * The excess with a pickup carried past `position`. Call it for each position in turn, from the pickup's
   * on: `peaks` remembers the highest load so far. Needs the profile.
   */
  excessCarrying(
    vehicle: VehicleModel,
    pickup: number,
    position: number,
    peaks: Float64Array,
    isFirst: boolean,
  ) {
    const { dimensionCount, loadChange, loadScale } = this.model;
    let excess = 0;
    for (let d = 0; d < dimensionCount; d++) {
      const carried = this.profile[(position * dimensionCount + d) * PROFILE_SIZE + AFTER]!;
      const before = isFirst ? this.profile[d * PROFILE_SIZE + PEAK_AFTER]! : peaks[d]!;
      peaks[d] = Math.max(before, carried + loadChange[pickup * dimensionCount + d]!);
      const over = peaks[d]! - vehicle.capacity[d]!;
      if (over > 0) excess += over * loadScale[d]!;
    }
    return excess;
  }

  /** Fills in one dimension of the profile, and returns its peak. */
  private trace(d: number, nodes: Int32Array, size: number): number {
    const { dimensionCount, loadChange } = this.model;
    const stride = dimensionCount * PROFILE_SIZE;
    if (this.profile.length < (size + 1) * stride) this.profile = new Float64Array(nodes.length * stride);
    const { profile } = this;
    let load = this.atStart[d]!;
    let peak = load;
    for (let position = 0, at = d * PROFILE_SIZE; position <= size; position++, at += stride) {
      if (position > 0) load += loadChange[nodes[position]! * dimensionCount + d]!;
      if (load > peak) peak = load;
      profile[at + AFTER] = load;
      profile[at + PEAK_BEFORE] = peak;
    }
    for (let at = size * stride + d * PROFILE_SIZE; at >= 0; at -= stride) {
      if (profile[at + AFTER]! > load) load = profile[at + AFTER]!;
      profile[at + PEAK_AFTER] = load;
    }
    return peak;
  }
}
