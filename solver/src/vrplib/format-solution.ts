import type { Evaluation } from '../problem/plan';
import { ROUNDINGS, type Rounding } from './rounding';

/** The plan of a problem from `readVrplib`, as a VRPLIB solution. `Route #k` is vehicle k. */
export function formatSolution(plan: Evaluation, rounding: Rounding): string {
  const routes = plan.routes.map(
    (route) => `Route #${route.vehicleId}: ${route.stops.map((stop) => stop.jobId).join(' ')}`,
  );
  return [...routes, `Cost ${plan.cost / ROUNDINGS[rounding].scale}`].join('\n');
}
