import type { RouteTimes } from '@kerbside/domain/routing/plan';

export const SPAN_KINDS = ['driving', 'service', 'waiting', 'break'] as const;

interface Span {
  kind: (typeof SPAN_KINDS)[number];
  fromSeconds: number;
  toSeconds: number;
  /** For a service, its stop's place on the route. */
  stopIndex?: number;
}

export interface Hours {
  fromSeconds: number;
  toSeconds: number;
}

export const HOUR_SECONDS = 3600;

/** A route's day, in the order in which to draw it: one drive from end to end, with all else laid over it. */
export function routeSpans(times: RouteTimes): Span[] {
  const stops = times.stops.flatMap(
    ({ arrival_seconds, wait_seconds, departure_seconds }, stopIndex): Span[] => {
      const startSeconds = arrival_seconds + wait_seconds;
      const service: Span = {
        kind: 'service',
        fromSeconds: startSeconds,
        toSeconds: departure_seconds,
        stopIndex,
      };
      return wait_seconds > 0
        ? [{ kind: 'waiting', fromSeconds: arrival_seconds, toSeconds: startSeconds }, service]
        : [service];
    },
  );
  const rest: Span[] = times.break
    ? [{ kind: 'break', fromSeconds: times.break.start_seconds, toSeconds: times.break.end_seconds }]
    : [];
  return [
    { kind: 'driving', fromSeconds: times.start_seconds, toSeconds: times.end_seconds },
    ...stops,
    ...rest,
  ];
}

/** The whole hours that hold all of these routes. */
export function hoursOf(all: readonly RouteTimes[]): Hours {
  const first = Math.floor(Math.min(...all.map(({ start_seconds }) => start_seconds)) / HOUR_SECONDS);
  const last = Math.floor(Math.max(...all.map(({ end_seconds }) => end_seconds)) / HOUR_SECONDS) + 1;
  return { fromSeconds: first * HOUR_SECONDS, toSeconds: last * HOUR_SECONDS };
}

/** The place on a route for a stop that is dropped at this time. */
export function indexAtTime(times: RouteTimes | null, seconds: number): number {
  const isBefore = (stop: RouteTimes['stops'][number]) =>
    (stop.arrival_seconds + stop.wait_seconds + stop.departure_seconds) / 2 < seconds;
  return times?.stops.filter(isBefore).length ?? 0;
}
