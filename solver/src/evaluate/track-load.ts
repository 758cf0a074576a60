import type { Violation } from '../problem/plan';
import type { Vehicle } from '../problem/problem';
import { amountOf, fromUnits, isOnBoardAtStart, takesOnBoard, toUnits } from '../problem/rules';
import type { JobStop } from './problem-index';

/** The load at the start and after each stop, and one violation for each dimension, at its highest point. */
export function trackLoad(vehicle: Vehicle, stops: readonly JobStop[], dimensions: readonly string[]) {
  const loads = Array.from({ length: stops.length + 1 }, (): Record<string, number> => ({}));
  const violations: Violation[] = [];
  for (const dimension of dimensions) {
    const unitsOf = ({ job }: JobStop) => toUnits(amountOf(job.load, dimension) ?? 0);
    let units = stops.reduce((sum, stop) => sum + (isOnBoardAtStart(stop.job) ? unitsOf(stop) : 0), 0);
    let peakUnits = units;
    let peakAt = {};
    loads[0]![dimension] = fromUnits(units);
    for (const [stopIndex, stop] of stops.entries()) {
      units += takesOnBoard(stop.job, stop.ref) ? unitsOf(stop) : -unitsOf(stop);
      loads[stopIndex + 1]![dimension] = fromUnits(units);
      if (units > peakUnits) [peakUnits, peakAt] = [units, { stopIndex, jobId: stop.job.id }];
    }
    const excess = fromUnits(peakUnits - toUnits(amountOf(vehicle.capacity, dimension) ?? Infinity));
    if (excess > 0)
      violations.push({ kind: 'capacity', vehicleId: vehicle.id, dimension, excess, ...peakAt });
  }
  return { loads, violations };
}
