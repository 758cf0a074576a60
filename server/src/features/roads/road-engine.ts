import type { LatLng } from '@kerbside/domain/positions/distance';
import type { RoadSource } from '@kerbside/domain/roads/road-source';
import type { TravelProfile } from '@kerbside/domain/roads/vehicle-modes';
import type { TravelTable } from './travel-table';

export interface RoadLeg {
  seconds: number;
  meters: number;
  line: LatLng[];
}

export interface Watch {
  signal?: AbortSignal;
  /** From 0 to 1. */
  onProgress?(share: number): void;
}

/** A source of real roads. Its methods throw only when it has failed, never because of a point. */
export interface RoadEngine {
  source: Exclude<RoadSource, 'estimate'>;
  /** Changes when its map may have. */
  mapVersion: string;
  /** For each point, whether a road that the vehicle may use is near. */
  findRoads(points: LatLng[], profile: TravelProfile): Promise<boolean[]>;
  /** Only for points near a road. */
  table(sources: LatLng[], targets: LatLng[], profile: TravelProfile, watch: Watch): Promise<TravelTable>;
  /** Null when there is no way. */
  leg(from: LatLng, to: LatLng, profile: TravelProfile): Promise<RoadLeg | null>;
}
