import { EARLY, extendHead, joinExcess, LABEL_SIZE, LATE } from './clock';
import type { Route } from './route';

const rested = new Float64Array(LABEL_SIZE);

/** The route's time excess with its break in the best place, given the excess that it has without one. */
export function breakExcess(route: Route, unbroken: number): number {
  const { vehicle, heads, tails, legTime, size } = route;
  const { breakFrom, breakBy, breakDuration } = vehicle;
  const afterFinishing = heads[route.headAt(size + 1) + EARLY]! - breakBy;
  if (afterFinishing <= 0) return unbroken;
  const beforeLeaving = breakFrom + breakDuration - tails[route.tailAt(0) + LATE]!;
  if (beforeLeaving <= 0) return unbroken;

  let least = unbroken + Math.min(afterFinishing, beforeLeaving);
  let leg = size;
  while (leg > 0 && heads[leg * LABEL_SIZE + EARLY]! > breakBy) leg--;
  for (; leg >= 0 && least > unbroken; leg--) {
    const drive = legTime[leg]!;
    const tail = route.tailAt(leg + 1);
    extendHead(heads, leg * LABEL_SIZE, rested, 0, 0, breakFrom - drive, breakBy, breakDuration);
    const excess = joinExcess(vehicle, rested, 0, drive, tails, tail, route.work + breakDuration);
    if (excess < least) least = excess;
  }
  return least;
}
