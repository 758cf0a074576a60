import type { LatLng } from '@kerbside/domain/positions/distance';
import type { TravelProfile } from '@kerbside/domain/roads/vehicle-modes';
import type { RoadEngine, Watch } from './road-engine';
import { pasteTable, type TravelTable } from './travel-table';

interface Points {
  /** The table's first rows and columns, whose cells between each other are filled. */
  known: LatLng[];
  fresh: LatLng[];
}

/** Asks the engine for the legs from and to the fresh points, and for nothing else. */
export async function completeTable(
  table: TravelTable,
  { known, fresh }: Points,
  engine: RoadEngine,
  profile: TravelProfile,
  { signal, onProgress }: Watch,
): Promise<void> {
  const outward = known.length > 0 ? 0.5 : 1;
  const from = await engine.table(fresh, [...known, ...fresh], profile, {
    signal,
    onProgress: (share) => onProgress?.(share * outward),
  });
  pasteTable(table, from, known.length, 0);
  if (known.length === 0) return;
  const to = await engine.table(known, fresh, profile, {
    signal,
    onProgress: (share) => onProgress?.(outward + share * (1 - outward)),
  });
  pasteTable(table, to, 0, known.length);
}
