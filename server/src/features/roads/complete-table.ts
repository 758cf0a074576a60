import type { LatLng } from '@kerbside/domain/positions/distance';
import type { TravelProfile } from '@kerbside/domain/roads/vehicle-modes';
import type { RoadEngine, Watch } from './road-engine';
import { pasteTable, type TravelTable } from './travel-table';

interface Points {
  /** The table's first rows and columns, whose cells between each other are filled. */
  known: LatLng[];
  fresh: LatLng[];
}

/** Asks the engine for the legs from and to the fresh points, both at once, and for nothing else. */
export async function completeTable(
  table: TravelTable,
  { known, fresh }: Points,
  engine: RoadEngine,
  profile: TravelProfile,
  { signal, onProgress }: Watch,
): Promise<void> {
  const all = [...known, ...fresh];
  const parts = [
    { sources: fresh, targets: all, top: known.length, left: 0 },
    ...(known.length > 0 ? [{ sources: known, targets: fresh, top: 0, left: known.length }] : []),
  ];
  const shares = parts.map(() => 0);
  await Promise.all(
    parts.map(async ({ sources, targets, top, left }, index) => {
      const part = await engine.table(sources, targets, profile, {
        signal,
        onProgress(share) {
          shares[index] = share;
          onProgress?.(shares.reduce((sum, each) => sum + each) / parts.length);
        },
      });
      pasteTable(table, part, top, left);
    }),
  );
}
