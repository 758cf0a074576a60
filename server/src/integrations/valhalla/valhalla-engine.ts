import type { LatLng } from '@kerbside/domain/positions/distance';
import type { Bounds } from '../../features/region/installed-regions';
import type { RoadEngine } from '../../features/roads/road-engine';
import { emptyTable, pasteTable } from '../../features/roads/travel-table';
import { askAtLength, askQuickly, MATRIX_PROCESSES } from './valhalla-processes';

/** Each request finds the roads of all its points anew, so smaller ones give finer progress and take longer. */
const SEARCHES_PER_REQUEST = 150;
/** A search backwards, with its corrections, costs about this many forwards. */
const BACKWARD_COST = 3;
/** Roads run a little way past an extract's bounds. */
const MARGIN_DEGREES = 0.05;

interface Graph {
  id: string;
  folder: string;
  bounds: Bounds;
}

export function createValhallaEngine({ id, folder, bounds }: Graph): RoadEngine {
  const isNear = ({ lat, lng }: LatLng) =>
    lat > bounds.south - MARGIN_DEGREES &&
    lat < bounds.north + MARGIN_DEGREES &&
    lng > bounds.west - MARGIN_DEGREES &&
    lng < bounds.east + MARGIN_DEGREES;

  return {
    source: 'region',
    mapVersion: id,

    async findRoads(points, profile) {
      const near = points.filter(isNear);
      if (near.length === 0) return points.map(() => false);
      const ask = near.length > SEARCHES_PER_REQUEST ? askAtLength : askQuickly;
      const found = (await ask({ folder, profile, name: 'findRoads', args: [near] })).values();
      return points.map((point) => isNear(point) && found.next().value === true);
    },

    leg: async (from, to, profile) => askQuickly({ folder, profile, name: 'leg', args: [from, to] }),

    async table(sources, targets, profile, { signal, onProgress }) {
      const table = emptyTable(sources.length, targets.length);
      const isBackwards = sources.length > targets.length * BACKWARD_COST;
      const searches = (isBackwards ? targets : sources).length;
      // With more sources than targets in a request, Valhalla would choose to search backwards.
      const step = Math.min(SEARCHES_PER_REQUEST, targets.length);
      let [next, done] = [0, 0];

      async function work(): Promise<void> {
        while (next < searches) {
          const [start, end] = [next, Math.min(searches, next + step)];
          next = end;
          const part = await askAtLength(
            isBackwards
              ? { folder, profile, name: 'tableBackwards', args: [sources, targets.slice(start, end)] }
              : { folder, profile, name: 'table', args: [sources.slice(start, end), targets] },
            signal,
          );
          pasteTable(table, part, isBackwards ? 0 : start, isBackwards ? start : 0);
          done += end - start;
          onProgress?.(done / searches);
        }
      }
      await Promise.all(Array.from({ length: MATRIX_PROCESSES }, work));
      return table;
    },
  };
}
