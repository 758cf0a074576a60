import type { LatLng } from '@kerbside/domain/positions/distance';
import { SNAP_METERS } from '@kerbside/domain/roads/road-source';
import { maxSpeedKph, type TravelProfile } from '@kerbside/domain/roads/vehicle-modes';
import { z } from 'zod';
import { decodePolyline } from '../../features/roads/decode-polyline';
import type { RoadEngine } from '../../features/roads/road-engine';
import { emptyTable, pasteTable, type TravelTable, tableFromRows } from '../../features/roads/travel-table';
import type { Outbound } from '../../platform/outbound/outbound';

/** A stock server takes 100 sources by 100 destinations. */
const BLOCK_POINTS = 100;
const TIMEOUT_MS = 30_000;

const grid = z.array(z.array(z.number().nullable()));
const statusSchema = z.object({ code: z.string(), message: z.string().optional() });
const tableSchema = z.object({
  durations: grid,
  distances: grid,
  destinations: z.array(z.object({ distance: z.number() })),
});
const routeSchema = z.object({
  routes: z.array(z.object({ distance: z.number(), duration: z.number(), geometry: z.string() })),
});

class OsrmRefusal extends Error {
  constructor(
    readonly code: string,
    detail = '',
  ) {
    super(`OSRM answered ${code}. ${detail}`.trim());
  }
}

const isRefusal = (error: unknown, ...codes: string[]) =>
  error instanceof OsrmRefusal && codes.includes(error.code);
const indexes = (count: number, first = 0) =>
  Array.from({ length: count }, (_, index) => first + index).join(';');

/** The server's vehicle is fixed, so a top speed can only bound a leg's average. */
const atTopSpeed = (seconds: number, meters: number, profile: TravelProfile) =>
  Math.max(seconds, (meters * 3.6) / maxSpeedKph(profile));

/** An operator's own OSRM server. Its map may be rebuilt unannounced, so its matrices are reused for a day. */
export function createOsrmEngine(baseUrl: string, outbound: Outbound, now: Date): RoadEngine {
  async function call(
    service: string,
    points: LatLng[],
    query: string,
    { avoidTolls }: TravelProfile,
    signal?: AbortSignal,
  ): Promise<unknown> {
    const path = points.map(({ lat, lng }) => `${lng.toFixed(6)},${lat.toFixed(6)}`).join(';');
    const url = `${baseUrl}/${service}/v1/driving/${path}?${query}${avoidTolls ? '&exclude=toll' : ''}`;
    const reply = await outbound.request(url, { timeoutMs: TIMEOUT_MS, signal });
    const body = reply.json();
    const { data: status } = statusSchema.safeParse(body);
    if (status?.code !== 'Ok') throw new OsrmRefusal(status?.code ?? `HTTP ${reply.status}`, status?.message);
    return body;
  }

  async function askTable(from: LatLng[], to: LatLng[], profile: TravelProfile, signal?: AbortSignal) {
    const query = `annotations=duration,distance&generate_hints=false&sources=${indexes(from.length)}&destinations=${indexes(to.length, from.length)}`;
    const reply = tableSchema.parse(await call('table', [...from, ...to], query, profile, signal));
    const isWhole = (rows: unknown[][]) =>
      rows.length === from.length && rows.every((row) => row.length === to.length);
    if (![reply.durations, reply.distances].every(isWhole) || reply.destinations.length !== to.length)
      throw new Error('OSRM answered with a table of the wrong size.');
    return reply;
  }

  /** Halves a block that is over the server's limit. */
  async function block(
    from: LatLng[],
    to: LatLng[],
    profile: TravelProfile,
    signal?: AbortSignal,
  ): Promise<TravelTable> {
    try {
      const { durations, distances } = await askTable(from, to, profile, signal);
      const capped = durations.map((times, row) =>
        times.map((time, column) => time && atTopSpeed(time, distances[row]?.[column] ?? 0, profile)),
      );
      return tableFromRows(capped, distances, 1);
    } catch (error) {
      const table = emptyTable(from.length, to.length);
      if (isRefusal(error, 'NoTable')) return table;
      if (!isRefusal(error, 'TooBig') || from.length * to.length === 1) throw error;
      const [top, left] = from.length > to.length ? [from.length >> 1, 0] : [0, to.length >> 1];
      const first = await block(
        from.slice(0, top || undefined),
        to.slice(0, left || undefined),
        profile,
        signal,
      );
      pasteTable(table, first, 0, 0);
      pasteTable(table, await block(from.slice(top), to.slice(left), profile, signal), top, left);
      return table;
    }
  }

  /** A far-off point snaps to the nearest road in silence, and only its waypoint tells how far that is. */
  async function findRoads(points: LatLng[], profile: TravelProfile): Promise<boolean[]> {
    if (points.length === 0) return [];
    if (points.length <= BLOCK_POINTS) {
      try {
        const { destinations } = await askTable(points.slice(0, 1), points, profile);
        return destinations.map(({ distance }) => distance <= SNAP_METERS);
      } catch (error) {
        if (points.length === 1 && isRefusal(error, 'NoSegment')) return [false];
        if (points.length === 1 || !isRefusal(error, 'NoSegment', 'NoTable', 'TooBig')) throw error;
      }
    }
    const half = points.length >> 1;
    return [
      ...(await findRoads(points.slice(0, half), profile)),
      ...(await findRoads(points.slice(half), profile)),
    ];
  }

  return {
    source: 'osrm',
    mapVersion: `${baseUrl} ${now.toISOString().slice(0, 10)}`,
    findRoads,

    async table(sources, targets, profile, { signal, onProgress }) {
      const table = emptyTable(sources.length, targets.length);
      for (let top = 0; top < sources.length; top += BLOCK_POINTS) {
        const from = sources.slice(top, top + BLOCK_POINTS);
        for (let left = 0; left < targets.length; left += BLOCK_POINTS) {
          const to = targets.slice(left, left + BLOCK_POINTS);
          pasteTable(table, await block(from, to, profile, signal), top, left);
        }
        onProgress?.((top + from.length) / sources.length);
      }
      return table;
    },

    async leg(from, to, profile) {
      try {
        const reply = await call('route', [from, to], 'overview=full&geometries=polyline6', profile);
        const [route] = routeSchema.parse(reply).routes;
        if (!route) return null;
        const seconds = Math.round(atTopSpeed(route.duration, route.distance, profile));
        return { seconds, meters: Math.round(route.distance), line: decodePolyline(route.geometry) };
      } catch (error) {
        if (isRefusal(error, 'NoRoute', 'NoSegment')) return null;
        throw error;
      }
    },
  };
}
