import { type Model, NONE } from '../model/model';
import { Route } from './route';

const UNMOVED = -2;

/** The stops of each vehicle, in the model's order. `null` marks a vehicle that is out of play. */
export type Layout = (readonly number[] | null)[];

/** The routes that are being worked on. Edits since the last `commit` can be undone with `rollback`. */
export class Draft {
  readonly routes: Route[];
  /** By stop: its vehicle, or `NONE`. */
  readonly vehicleOf: Int32Array;
  /** The vehicles in play. */
  readonly vehicles: number[] = [];
  /** The first `editedCount` are the vehicles whose routes have changed. */
  readonly edited: Int32Array;
  editedCount = 0;
  /** How many vehicles had stops at the last commit. */
  usedCount = 0;

  private readonly originals: (Route | undefined)[];
  private readonly editFlags: Uint8Array;
  private readonly movedStops: Int32Array;
  private readonly formerVehicleOf: Int32Array;
  private readonly positions: Int32Array;
  private movedCount = 0;
  private readonly vehiclesOfKind: number[][];
  private readonly lastIdleOfKind: Int32Array;

  constructor(readonly model: Model) {
    this.routes = model.vehicles.map((vehicle) => new Route(model, vehicle));
    this.originals = model.vehicles.map(() => undefined);
    this.edited = new Int32Array(model.vehicles.length);
    this.editFlags = new Uint8Array(model.vehicles.length);
    this.vehicleOf = new Int32Array(model.stopCount).fill(NONE);
    this.positions = new Int32Array(model.stopCount);
    this.movedStops = new Int32Array(model.stopCount);
    this.formerVehicleOf = new Int32Array(model.stopCount).fill(UNMOVED);
    this.vehiclesOfKind = Array.from({ length: model.kindCount }, () => []);
    this.lastIdleOfKind = new Int32Array(model.kindCount).fill(NONE);
  }

  /** Starts afresh from a layout. */
  load(layout: Layout): void {
    this.vehicleOf.fill(NONE);
    this.lastIdleOfKind.fill(NONE);
    for (const vehicles of [this.vehicles, ...this.vehiclesOfKind]) vehicles.length = 0;
    this.usedCount = 0;
    for (const vehicle of this.model.vehicles) {
      const { index, kind } = vehicle;
      const stops = layout[index];
      this.routes[index]!.assign(vehicle, stops ?? [], stops?.length ?? 0);
      if (!stops) continue;
      this.vehicles.push(index);
      this.vehiclesOfKind[kind]!.push(index);
      if (stops.length > 0) this.usedCount++;
      for (const stop of stops) this.vehicleOf[stop] = index;
    }
  }

  layout(): Layout {
    const layout: Layout = this.routes.map(() => null);
    for (const vehicle of this.vehicles) layout[vehicle] = this.routes[vehicle]!.stops();
    return layout;
  }

  /** A vehicle of this kind that has no stops, or `NONE`. */
  idleVehicle(kind: number): number {
    const known = this.lastIdleOfKind[kind]!;
    if (known !== NONE && this.routes[known]!.size === 0) return known;
    const vehicles = this.vehiclesOfKind[kind]!;
    for (let i = 0; i < vehicles.length; i++) {
      if (this.routes[vehicles[i]!]!.size > 0) continue;
      this.lastIdleOfKind[kind] = vehicles[i]!;
      return vehicles[i]!;
    }
    return NONE;
  }

  /** By how much the edits since the last commit have raised the sum of `priceOf` over the routes. */
  rise(prices: { priceOf(route: Route): number }): number {
    let rise = 0;
    for (let i = 0; i < this.editedCount; i++) {
      const vehicle = this.edited[i]!;
      rise += prices.priceOf(this.routes[vehicle]!) - prices.priceOf(this.originals[vehicle]!);
    }
    return rise;
  }

  /** Where a planned stop is on its route. Positions are renumbered only when one turns out to be stale. */
  positionOf(stop: number): number {
    const { positions } = this;
    const { nodes, size } = this.routes[this.vehicleOf[stop]!]!;
    if (positions[stop]! <= size && nodes[positions[stop]!] === stop) return positions[stop]!;
    for (let position = 1; position <= size; position++) positions[nodes[position]!] = position;
    return positions[stop]!;
  }

  /** An edited vehicle's route as it was at the last commit. */
  original(vehicle: number): Route {
    return this.originals[vehicle]!;
  }

  insert(task: number, vehicle: number, after: number, dropAfter: number): void {
    this.edit(vehicle).insertTask(task, after, dropAfter);
    this.move(task, vehicle);
    const drop = this.model.dropOf[task]!;
    if (drop !== NONE) this.move(drop, vehicle);
  }

  remove(vehicle: number, first: number, count: number): void {
    const route = this.edit(vehicle);
    for (let position = first; position < first + count; position++) this.move(route.nodes[position]!, NONE);
    route.remove(first, count);
  }

  /** Makes a copy of `route` its vehicle's route. Stops that it drops must be put on another. */
  replace(route: Route): void {
    const vehicle = route.vehicle.index;
    this.edit(vehicle).copyFrom(route);
    for (let position = 1; position <= route.size; position++) this.move(route.nodes[position]!, vehicle);
  }

  commit(): void {
    for (let i = 0; i < this.editedCount; i++) {
      const vehicle = this.edited[i]!;
      this.usedCount += Math.sign(this.routes[vehicle]!.size) - Math.sign(this.originals[vehicle]!.size);
    }
    this.forgetEdits();
  }

  private forgetEdits(): void {
    for (let i = 0; i < this.editedCount; i++) this.editFlags[this.edited[i]!] = 0;
    for (let i = 0; i < this.movedCount; i++) this.formerVehicleOf[this.movedStops[i]!] = UNMOVED;
    this.editedCount = this.movedCount = 0;
  }

  rollback(): void {
    for (let i = 0; i < this.editedCount; i++) {
      const vehicle = this.edited[i]!;
      const discarded = this.routes[vehicle]!;
      this.routes[vehicle] = this.originals[vehicle]!;
      this.originals[vehicle] = discarded;
    }
    for (let i = 0; i < this.movedCount; i++) {
      const stop = this.movedStops[i]!;
      this.vehicleOf[stop] = this.formerVehicleOf[stop]!;
    }
    this.forgetEdits();
  }

  private edit(vehicle: number): Route {
    const route = this.routes[vehicle]!;
    if (this.editFlags[vehicle]) return route;
    this.editFlags[vehicle] = 1;
    this.edited[this.editedCount++] = vehicle;
    this.originals[vehicle] ??= new Route(this.model, route.vehicle);
    this.originals[vehicle].copyFrom(route);
    return route;
  }

  private move(stop: number, vehicle: number): void {
    if (this.formerVehicleOf[stop] === UNMOVED) {
      this.formerVehicleOf[stop] = this.vehicleOf[stop]!;
      this.movedStops[this.movedCount++] = stop;
    }
    this.vehicleOf[stop] = vehicle;
  }
}
