import type { TimedBreak } from '../problem/plan';
import type { Vehicle } from '../problem/problem';
import { breakOf } from '../problem/rules';

/** A drive, then a service that should start between two times. A route's last step is its end. */
export interface Step {
  driveSeconds: number;
  opensSeconds: number;
  closesSeconds: number;
  serviceSeconds: number;
}

export interface Schedule {
  startSeconds: number;
  endSeconds: number;
  /** One for each step. */
  arrivalsSeconds: number[];
  break?: TimedBreak;
  /** Lateness at all steps, plus the time over the longest duration. */
  faultSeconds: number;
}

/**
 * Times a route. The break goes wherever it breaks the fewest seconds of other rules, and then wherever
 * the day ends first: on one of the legs, before leaving, or after finishing.
 */
export function schedule(vehicle: Vehicle, steps: readonly Step[]): Schedule {
  const shiftStartSeconds = vehicle.shift?.fromSeconds ?? 0;
  const unbroken = timeSteps(vehicle, steps, shiftStartSeconds);
  const rest = breakOf(vehicle);
  if (!rest || unbroken.endSeconds <= rest.latestSeconds) return unbroken;

  let best = vehicle.departsAtShiftStart
    ? undefined
    : timeSteps(vehicle, steps, rest.earliestSeconds + rest.durationSeconds);
  let leavesSeconds = shiftStartSeconds;
  for (const [index, step] of steps.entries()) {
    if (leavesSeconds > rest.latestSeconds) break;
    // Resting part-way along a leg takes as long as resting first, with a window that opens one drive earlier.
    const pause = {
      driveSeconds: 0,
      opensSeconds: rest.earliestSeconds - step.driveSeconds,
      closesSeconds: rest.latestSeconds,
      serviceSeconds: rest.durationSeconds,
    };
    const timed = timeSteps(
      vehicle,
      [...steps.slice(0, index), pause, ...steps.slice(index)],
      shiftStartSeconds,
    );
    const startSeconds = Math.max(timed.arrivalsSeconds.splice(index, 1)[0]!, rest.earliestSeconds);
    timed.break = { beforeStopIndex: index, startSeconds, endSeconds: startSeconds + rest.durationSeconds };
    if (!best || isBetter(timed, best)) best = timed;
    leavesSeconds = Math.max(leavesSeconds + step.driveSeconds, step.opensSeconds) + step.serviceSeconds;
  }
  return best!;
}

function isBetter(a: Schedule, b: Schedule): boolean {
  return (
    (a.faultSeconds - b.faultSeconds || a.endSeconds - b.endSeconds || b.startSeconds - a.startSeconds) < 0
  );
}

function timeSteps(vehicle: Vehicle, steps: readonly Step[], earliestSeconds: number): Schedule {
  const startSeconds =
    earliestSeconds + (vehicle.departsAtShiftStart ? 0 : usefulDelay(steps, earliestSeconds));
  const arrivalsSeconds: number[] = [];
  let clock = startSeconds;
  let faultSeconds = 0;
  for (const step of steps) {
    arrivalsSeconds.push(clock + step.driveSeconds);
    clock = Math.max(clock + step.driveSeconds, step.opensSeconds);
    faultSeconds += Math.max(0, clock - step.closesSeconds);
    clock += step.serviceSeconds;
  }
  faultSeconds += Math.max(0, clock - startSeconds - (vehicle.maxDurationSeconds ?? Infinity));
  return { startSeconds, endSeconds: clock, arrivalsSeconds, faultSeconds };
}

/** How much waiting can be saved by leaving later, without making any stop late or the day end later. */
function usefulDelay(steps: readonly Step[], earliestSeconds: number): number {
  let clock = earliestSeconds;
  let waited = 0;
  let slack = Infinity;
  for (const step of steps) {
    const arrival = clock + step.driveSeconds;
    clock = Math.max(arrival, step.opensSeconds);
    waited += clock - arrival;
    slack = Math.min(slack, waited + Math.max(0, step.closesSeconds - clock));
    clock += step.serviceSeconds;
  }
  return Math.min(waited, slack);
}
