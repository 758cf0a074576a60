import { worsenedProblems } from '@kerbside/domain/routing/route-problems';
import { clockTime, etasOf, isAfterWindow } from '../rounds/round-etas';
import type { TimedRound } from '../rounds/round-timer';
import { addedSeconds } from './find-place';
import type { Proposal } from './schemas';

export function viewProposal(before: TimedRound, after: TimedRound): Proposal {
  const { route, hasBegun } = after.round;
  const own = new Set(before.stops.map(({ id }) => id));
  const etas = etasOf(after);
  return {
    vehicle_id: route.vehicle_id,
    vehicle_name: route.vehicle_name,
    has_begun: hasBegun,
    added_seconds: addedSeconds(before.times, after.times),
    added_meters: after.times.distance_meters - before.times.distance_meters,
    end_time: clockTime(after.times.end_seconds),
    warnings: worsenedProblems(before.times.problems, after.times.problems),
    stops: after.stops.map((stop, index) => {
      const eta = etas[index] ?? null;
      return {
        job_id: stop.progress && stop.id,
        do_number: stop.do_number,
        address: stop.address,
        eta_time: eta === null ? null : clockTime(eta),
        window_from: stop.window_from,
        window_to: stop.window_to,
        is_new: !own.has(stop.id),
        is_late: eta !== null && isAfterWindow(stop, eta),
      };
    }),
  };
}
