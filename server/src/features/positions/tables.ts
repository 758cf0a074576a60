import type { TenantColumns } from '../../platform/database/tables';

export interface PositionColumns {
  vehicle_id: string;
  tracked_at: Date;
  lat: number;
  lng: number;
  speed_kmh: number | null;
  heading: number | null;
  battery_percent: number | null;
}

export interface LastPosition extends PositionColumns {
  still_lat: number;
  still_lng: number;
  still_since: Date;
}

declare module '../../platform/database/tables' {
  interface Tables {
    /** Fixes as they were reported, jumps included: read them through `toTrack`. */
    positions: TenantColumns & PositionColumns & { id: string; accuracy_meters: number | null };
    last_positions: TenantColumns & LastPosition;
  }
}
