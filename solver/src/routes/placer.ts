import { NONE } from '../model/model';
import type { Draft } from './draft';
import { Pricer } from './pricer';

/** How many of a stop's companions have their routes tried, not counting routes that may not take it. */
const NEARBY_STOPS = 20;

/**
 * Chooses which of a draft's routes to price for a task, and inserts it in the best place. Each method
 * returns whether there was a place for less than `limit`.
 */
export class Placer {
  readonly pricer: Pricer;
  /** Otherwise an idle vehicle is a last resort, since a route is far easier to open than to get rid of. */
  favoursIdle = true;
  private readonly lastSeen: Float64Array;
  /** The roomiest first, so that they win ties: they leave the search more to work with. */
  private readonly kinds: number[];
  private visit = 0;

  constructor(private readonly draft: Draft) {
    this.pricer = new Pricer(draft.model);
    const roomiestFirst = [...draft.model.vehicles].sort(
      (a, b) => (b.capacity[0] ?? 0) - (a.capacity[0] ?? 0) || 0,
    );
    this.kinds = [...new Set(roomiestFirst.map((vehicle) => vehicle.kind))];
    this.lastSeen = new Float64Array(draft.routes.length);
  }

  placeAnywhere(task: number, limit: number): boolean {
    this.begin(task, limit);
    for (const vehicle of this.draft.vehicles) this.consider(vehicle);
    return this.finish(task);
  }

  placeAlone(task: number, limit: number): boolean {
    this.begin(task, limit);
    return this.finish(task);
  }

  /** Starts with the routes just edited: they have room, and a good price early spares work on the rest. */
  placeNearby(task: number, limit: number): boolean {
    const { draft } = this;
    this.begin(task, limit);
    for (let i = 0; i < draft.editedCount; i++) this.consider(draft.edited[i]!);
    this.considerCompanions(task);
    const drop = draft.model.dropOf[task]!;
    if (drop !== NONE) this.considerCompanions(drop);
    return this.finish(task);
  }

  private begin(task: number, limit: number): void {
    this.visit++;
    this.pricer.begin(task, limit);
  }

  private considerCompanions(stop: number): void {
    const { vehicleOf, model } = this.draft;
    const { companions, neighbourCount, eligible, kindCount, vehicles } = model;
    const { lastSeen, visit } = this;
    let left = NEARBY_STOPS;
    for (let rank = 1; rank < neighbourCount && left > 0; rank++) {
      const vehicle = vehicleOf[companions[stop * neighbourCount + rank]!]!;
      if (kindCount > 1 && vehicle !== NONE && eligible[stop * kindCount + vehicles[vehicle]!.kind] === 0)
        continue;
      left--;
      if (vehicle !== NONE && lastSeen[vehicle] !== visit) this.consider(vehicle);
    }
  }

  private consider(vehicle: number): void {
    this.lastSeen[vehicle] = this.visit;
    const route = this.draft.routes[vehicle]!;
    if (route.size > 0) this.pricer.consider(route);
  }

  private finish(task: number): boolean {
    const { draft, pricer } = this;
    if (this.favoursIdle || pricer.vehicle === NONE) {
      for (const kind of this.kinds) {
        const vehicle = draft.idleVehicle(kind);
        if (vehicle !== NONE) pricer.consider(draft.routes[vehicle]!);
      }
    }
    if (pricer.vehicle === NONE) return false;
    draft.insert(task, pricer.vehicle, pricer.after, pricer.dropAfter);
    return true;
  }
}
