export const LOCATION_INTERVALS_SECONDS = [5, 10, 30, 60, 120, 300, 600] as const;
export const POSITION_HISTORY_DAYS = [30, 90, 180, 365, 730] as const;
/** After this many days, a vehicle's fixes are thinned to one a minute. */
export const FULL_HISTORY_DAYS = 7;

export interface VehicleSettings {
  /** How often a moving driver's phone reports. */
  location_interval_seconds: number;
  /** Kilometres an hour, for vehicles with no limit of their own. Null raises no alert. */
  speed_limit: number | null;
  /** Minutes, likewise. */
  stationary_limit: number | null;
  assign_by_zone: boolean;
  position_history_days: number;
}

export const DEFAULT_VEHICLE_SETTINGS: VehicleSettings = {
  location_interval_seconds: 10,
  speed_limit: null,
  stationary_limit: 30,
  assign_by_zone: false,
  position_history_days: 90,
};

export type AlertLimits = Pick<VehicleSettings, 'speed_limit' | 'stationary_limit'>;

/** A vehicle's own limit wins, and its 0 turns the alert off. */
export function alertLimitsOf(vehicle: AlertLimits, settings: AlertLimits): AlertLimits {
  return {
    speed_limit: (vehicle.speed_limit ?? settings.speed_limit) || null,
    stationary_limit: (vehicle.stationary_limit ?? settings.stationary_limit) || null,
  };
}

export const VEHICLE_EVENT_KINDS = ['speeding', 'standing', 'geofence_entered', 'geofence_left'] as const;
export type VehicleEventKind = (typeof VEHICLE_EVENT_KINDS)[number];
