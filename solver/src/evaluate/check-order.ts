import type { Violation } from '../problem/plan';
import type { Vehicle } from '../problem/problem';
import { eligibilityOf, stopKey } from '../problem/rules';
import type { JobStop } from './problem-index';

/** The rules about who serves what, and in which order. `seen` collects stops, to find repeats across routes. */
export function checkOrder(
  vehicle: Vehicle,
  stops: readonly JobStop[],
  locks: ReadonlyMap<string, string>,
  seen: Set<string>,
): Violation[] {
  const vehicleId = vehicle.id;
  const violations: Violation[] = [];
  const ruleAgainst = eligibilityOf(vehicle, locks);
  const indexOf = new Map(stops.map(({ ref }, stopIndex) => [stopKey(ref), stopIndex]));

  for (const [stopIndex, { ref, job }] of stops.entries()) {
    const at = { vehicleId, stopIndex, jobId: job.id };
    if (seen.has(stopKey(ref))) violations.push({ kind: 'duplicate', ...at });
    seen.add(stopKey(ref));
    const rule = ruleAgainst(job);
    if (rule) violations.push({ kind: 'ineligible', rule, ...at });
    if (!job.pickup) continue;
    const otherIndex = indexOf.get(stopKey({ jobId: job.id, pickup: !ref.pickup }));
    if (otherIndex === undefined || (!ref.pickup && otherIndex > stopIndex)) {
      violations.push({ kind: 'pickup-order', ...at });
    }
  }

  for (const [stopIndex, frozen] of (vehicle.frozen ?? []).entries()) {
    if (indexOf.get(stopKey(frozen)) === stopIndex) continue;
    violations.push({ kind: 'frozen', vehicleId, stopIndex, jobId: frozen.jobId });
    break;
  }
  const excessStops = stops.length - (vehicle.maxStops ?? Infinity);
  if (excessStops > 0) violations.push({ kind: 'max-stops', vehicleId, excessStops });
  return violations;
}
