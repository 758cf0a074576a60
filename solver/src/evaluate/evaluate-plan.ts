import type { Evaluation, RouteOrder, Totals } from '../problem/plan';
import { ProblemError } from '../problem/problem-error';
import { evaluateRoute } from './evaluate-route';
import type { ProblemIndex } from './problem-index';

export function evaluatePlan(index: ProblemIndex, orders: readonly RouteOrder[]): Evaluation {
  const inUse = new Set<string>();
  const seen = new Set<string>();
  const routes = orders.map((order) => {
    if (inUse.has(order.vehicleId)) throw new ProblemError(`vehicle "${order.vehicleId}"`, 'has two routes');
    inUse.add(order.vehicleId);
    return evaluateRoute(index, order, seen);
  });
  const missingFrozen = index.problem.vehicles
    .filter((vehicle) => vehicle.frozen?.length && !inUse.has(vehicle.id))
    .map((vehicle) => evaluateRoute(index, { vehicleId: vehicle.id, stops: [] }));
  const total = (field: keyof Totals) => routes.reduce((sum, route) => sum + route[field], 0);
  return {
    routes,
    violations: [...routes, ...missingFrozen].flatMap((route) => route.violations),
    cost: total('cost'),
    distanceMeters: total('distanceMeters'),
    driveSeconds: total('driveSeconds'),
    serviceSeconds: total('serviceSeconds'),
    waitSeconds: total('waitSeconds'),
    durationSeconds: total('durationSeconds'),
  };
}
