import type { Model } from '../model/model';
import type { RouteOrder } from '../problem/plan';
import type { Problem } from '../problem/problem';
import { stopKey } from '../problem/rules';
import type { Layout } from '../routes/draft';
import { Route } from '../routes/route';

/** A layout with every vehicle in it. */
export type FullLayout = (readonly number[])[];

export function baseLayout(model: Model): FullLayout {
  return model.vehicles.map((vehicle) => vehicle.baseStops);
}

/** A vehicle without a route gets its frozen start. Unknown vehicles and stops are passed over. */
export function layoutOf(problem: Problem, model: Model, orders: readonly RouteOrder[]): FullLayout {
  const numberOf = new Map(model.stops.map((stop, number) => [stopKey(stop), number]));
  const stopsOf = new Map(orders.map((order) => [order.vehicleId, order.stops]));
  return problem.vehicles.map(
    ({ id }, vehicle) =>
      stopsOf.get(id)?.flatMap((stop) => numberOf.get(stopKey(stop)) ?? []) ??
      model.vehicles[vehicle]!.baseStops,
  );
}

export function orderOf(
  problem: Problem,
  model: Model,
  vehicle: number,
  stops: readonly number[],
): RouteOrder {
  return { vehicleId: problem.vehicles[vehicle]!.id, stops: stops.map((stop) => model.stops[stop]!) };
}

/** Takes out of play the routes that already break a rule: they stay as they are and get nothing more. */
export function withoutBroken(model: Model, layout: FullLayout): Layout {
  return layout.map((stops, vehicle) =>
    stops.length === 0 || new Route(model, model.vehicles[vehicle]!, stops).isFeasible ? stops : null,
  );
}

export function overlay(layout: Layout, beneath: FullLayout): FullLayout {
  return beneath.map((stops, vehicle) => layout[vehicle] ?? stops);
}
