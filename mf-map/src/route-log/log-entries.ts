import { distanceMeters, type LatLng } from '@kerbside/domain/positions/distance';
import type { RouteLog } from './use-route-log';

export interface LogEntry {
  id: string;
  kind: 'stop' | 'speeding' | 'gps_lost';
  place: LatLng;
  from: string;
  until: string;
  topSpeed: number;
  meters: number;
}

/** The day's stops, spells of speeding and spells without GPS, in order. */
export function toLogEntries({ points, stops }: RouteLog): LogEntry[] {
  const blank = { topSpeed: 0, meters: 0 };
  const spells: LogEntry[] = [];
  points.forEach((point, index) => {
    const { leg: kind, tracked_at } = point;
    const previous = points[index - 1] ?? point;
    if (kind === 'driving') return;
    const from = previous.tracked_at;
    if (index === 0 || previous.leg !== kind)
      spells.push({ ...blank, id: `${kind} ${from}`, kind, place: previous, from, until: from });
    const spell = spells.at(-1);
    if (!spell) return;
    spell.until = tracked_at;
    spell.topSpeed = Math.max(spell.topSpeed, point.speed ?? 0);
    spell.meters += distanceMeters(previous, point);
  });
  const halts = stops.map(
    ({ from, until, ...place }): LogEntry => ({
      ...blank,
      id: `stop ${from}`,
      kind: 'stop',
      place,
      from,
      until,
    }),
  );
  return [...halts, ...spells].sort((one, other) => one.from.localeCompare(other.from));
}

/** Where the van was at an instant, on the straight line between the fixes either side of it. */
export function momentOf(
  points: RouteLog['points'],
  time: number,
): (LatLng & { speed: number | null }) | undefined {
  const index = points.findIndex(({ tracked_at }) => Date.parse(tracked_at) >= time);
  const to = points.at(index);
  const from = index > 0 ? points[index - 1] : undefined;
  if (!to || !from) return to;
  const start = Date.parse(from.tracked_at);
  const share = (time - start) / (Date.parse(to.tracked_at) - start);
  const between = (axis: keyof LatLng) => from[axis] + share * (to[axis] - from[axis]);
  return {
    lat: between('lat'),
    lng: between('lng'),
    speed: to.leg === 'gps_lost' && share < 1 ? null : to.speed,
  };
}
