const NEUTRAL_ROUTE_SIZE = 16;
const STOPS_PER_STEP = 4;
const LEAST = -1.5;
const MOST = 2.5;

/**
 * A discount on each route in use, in temperatures, so that it fades as the search cools. With windows, a
 * change in the number of routes pays only after many moves. Left alone, long routes merge too readily and
 * short ones too seldom, so the first come cheaper for a while and the second dearer.
 */
export function routeBonus(meanRouteSize: number): number {
  return Math.min(MOST, Math.max(LEAST, (meanRouteSize - NEUTRAL_ROUTE_SIZE) / STOPS_PER_STEP));
}
