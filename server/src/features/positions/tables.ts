import type { VehicleEventKind } from '@kerbside/domain/vehicles/vehicle-settings';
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

/** The marker, and all that must be remembered to judge the next fix. */
export interface LastPosition extends PositionColumns {
  still_lat: number;
  still_lng: number;
  still_since: Date;
  is_standing_reported: boolean;
  speeding_at: Date | null;
  geofence_ids: string[];
  doubt: { lat: number; lng: number; tracked_at: string; count: number } | null;
}

export interface VehicleDay {
  vehicle_id: string;
  date: string;
  distance_meters: number;
  moving_seconds: number;
  max_speed_kmh: number | null;
}

export interface VehicleEvent {
  vehicle_id: string;
  kind: VehicleEventKind;
  happened_at: Date;
  lat: number;
  lng: number;
  measured: number | null;
  allowed: number | null;
  geofence_id: string | null;
  geofence_name: string | null;
}

declare module '../../platform/database/tables' {
  interface Tables {
    /** Fixes as they were reported, jumps included: read them through `toTrack`. */
    positions: TenantColumns & PositionColumns & { id: string; accuracy_meters: number | null };
    last_positions: TenantColumns & LastPosition;
    vehicle_days: TenantColumns & VehicleDay;
    vehicle_events: TenantColumns & VehicleEvent & { id: string };
  }
}
