import { distanceMeters } from '@kerbside/domain/positions/distance';
import { secondsOfDay } from '@kerbside/domain/roads/traffic';
import {
  type PlanJob,
  type PlanRoute,
  type PlanStop,
  type RouteTimes,
  visitOf,
} from '@kerbside/domain/routing/plan';
import type { RouteTimer } from '@kerbside/domain/routing/time-routes';

/** Timing a route takes longer with every stop, so on a long one only the likeliest places are tried. */
const STOPS_TIMED = 8000;
const FEWEST_TRIES = 16;

export interface Placing {
  route: PlanRoute;
  jobs: ReadonlyMap<string, PlanJob>;
  timer: RouteTimer;
}

const faultOf = ({ problems }: RouteTimes) => problems.reduce((sum, { amount }) => sum + amount, 0);

/** The places that keep a pick-up before its drop. */
function allowedPlaces(stops: readonly PlanStop[], stop: PlanStop): number[] {
  const partner = stops.findIndex(({ job_id }) => job_id === stop.job_id);
  const all = Array.from({ length: stops.length + 1 }, (_, index) => index);
  return partner < 0 ? all : all.filter((index) => (stop.pickup ? index <= partner : index > partner));
}

function likeliestPlaces(
  { route, jobs, timer }: Placing,
  stops: readonly PlanStop[],
  stop: PlanStop,
): number[] {
  const places = allowedPlaces(stops, stop);
  const tries = Math.max(FEWEST_TRIES, Math.floor(STOPS_TIMED / (stops.length + 1)));
  const visitAt = (at: PlanStop | undefined) => {
    const job = at && jobs.get(at.job_id);
    return job && visitOf(job, at);
  };
  const { place, window_from, window_to } = visitAt(stop) ?? {};
  if (places.length <= tries || !place) return places;

  const times = timer(route.vehicle_id, stops)?.stops ?? [];
  const ranked = places.map((index) => {
    const from = visitAt(stops[index - 1])?.place ?? route.start;
    const to = visitAt(stops[index])?.place ?? route.end ?? place;
    const isTooLate = (times[index - 1]?.departure_seconds ?? 0) > secondsOfDay(window_to ?? '23:59');
    const isTooEarly = (times[index]?.departure_seconds ?? Infinity) < secondsOfDay(window_from ?? '00:00');
    const detour = distanceMeters(from, place) + distanceMeters(place, to) - distanceMeters(from, to);
    return { index, misses: Number(isTooLate || isTooEarly), detour };
  });
  ranked.sort((a, b) => a.misses - b.misses || a.detour - b.detour);
  return ranked.slice(0, tries).map(({ index }) => index);
}

/** These stops with one more, where it breaks the rules least and then adds the least driving. */
export function withStopAtBestPlace(
  placing: Placing,
  stops: readonly PlanStop[],
  stop: PlanStop,
): PlanStop[] {
  const tried = likeliestPlaces(placing, stops, stop).map((index) => {
    const order = stops.toSpliced(index, 0, stop);
    const times = placing.timer(placing.route.vehicle_id, order);
    return { order, fault: times ? faultOf(times) : 0, seconds: times?.drive_seconds ?? 0 };
  });
  return tried.sort((a, b) => a.fault - b.fault || a.seconds - b.seconds)[0]?.order ?? [...stops, stop];
}
