import { distanceMeters, type LatLng } from '@kerbside/domain/positions/distance';
import { MODE_DEFAULTS, maxSpeedKph, type TravelProfile } from '@kerbside/domain/roads/vehicle-modes';
import type { Actor } from '@valhallajs/valhallajs';
import { decodePolyline } from '../../features/roads/decode-polyline';
import type { RoadLeg } from '../../features/roads/road-engine';
import { emptyTable, pasteTable, type TravelTable, tableFromRows } from '../../features/roads/travel-table';

const COSTINGS = { car: 'auto', motorcycle: 'motorcycle', truck: 'truck', heavy_truck: 'truck' };
/** Too far apart, in unconnected parts, no road nearby, no path. */
const NO_WAY_CODES = [154, 170, 171, 442];
const NEAREST_SOURCES = 5;

const toLocation = ({ lat, lng }: LatLng) => ({ lat, lon: lng });

function nullIfNoWay(error: { code?: number }): null {
  if (NO_WAY_CODES.includes(Number(error.code))) return null;
  throw error;
}

export function costingOf(profile: TravelProfile) {
  const costing = COSTINGS[profile.mode];
  const { size } = MODE_DEFAULTS[profile.mode];
  const options = {
    top_speed: maxSpeedKph(profile),
    exclude_tolls: Boolean(profile.avoidTolls),
    ...(size && {
      height: size.heightMeters,
      width: size.widthMeters,
      length: size.lengthMeters,
      weight: size.weightTonnes,
      axle_load: size.axleLoadTonnes,
      axle_count: size.axles,
    }),
  };
  return { costing, costing_options: { [costing]: options } };
}

/** What the engine's process can be asked, for one graph and one kind of vehicle. */
export function valhallaRequests(actor: Actor, profile: TravelProfile) {
  const costing = costingOf(profile);

  /** Searches from each source, or backwards from each target if those are fewer. */
  async function table(sources: LatLng[], targets: LatLng[]): Promise<TravelTable> {
    const query = { ...costing, sources: sources.map(toLocation), targets: targets.map(toLocation) };
    const reply = await actor.matrix({ ...query, verbose: false }).catch(nullIfNoWay);
    if (reply)
      return tableFromRows(reply.sources_to_targets.durations, reply.sources_to_targets.distances, 1000);

    // One pair has failed them all, so halve the request until it stands alone.
    const halves = emptyTable(sources.length, targets.length);
    if (sources.length > 1) {
      const half = sources.length >> 1;
      pasteTable(halves, await table(sources.slice(0, half), targets), 0, 0);
      pasteTable(halves, await table(sources.slice(half), targets), half, 0);
    } else if (targets.length > 1) {
      const half = targets.length >> 1;
      pasteTable(halves, await table(sources, targets.slice(0, half)), 0, 0);
      pasteTable(halves, await table(sources, targets.slice(half)), 0, half);
    }
    return halves;
  }

  return {
    table,

    /**
     * For many sources and few targets. A backward search misjudges the first and last street of a leg, by a minute
     * or two at times. So the shortest legs, which are those that a plan uses, are measured again forwards.
     */
    async tableBackwards(sources: LatLng[], targets: LatLng[]): Promise<TravelTable> {
      const all = await table(sources, targets);
      for (const [column, target] of targets.entries()) {
        const nearest = sources
          .map((point, row) => ({ point, row, meters: distanceMeters(point, target) }))
          .sort((a, b) => a.meters - b.meters)
          .slice(0, NEAREST_SOURCES);
        const exact = await table(
          nearest.map(({ point }) => point),
          nearest.map(() => target),
        );
        for (const [index, { row }] of nearest.entries()) {
          all.seconds[row * all.width + column] = exact.seconds[index * exact.width] ?? 0;
          all.meters[row * all.width + column] = exact.meters[index * exact.width] ?? 0;
        }
      }
      return all;
    },

    async findRoads(points: LatLng[]): Promise<boolean[]> {
      const found = await actor.locate({ ...costing, locations: points.map(toLocation) });
      return found.map(({ edges }: { edges: unknown[] | null }) => Boolean(edges?.length));
    },

    async leg(from: LatLng, to: LatLng): Promise<RoadLeg | null> {
      const query = { ...costing, locations: [from, to].map(toLocation), directions_type: 'none' };
      const leg = (await actor.route(query).catch(nullIfNoWay))?.trip.legs[0];
      if (!leg) return null;
      const { time, length } = leg.summary;
      return {
        seconds: Math.round(time),
        meters: Math.round(length * 1000),
        line: decodePolyline(leg.shape),
      };
    },
  };
}

export type ValhallaRequests = ReturnType<typeof valhallaRequests>;
