import type { VehicleMode } from '../roads/vehicle-modes';
import type { WorkingDay } from './working-day';

export const ROUTING_SETTING_RANGES = {
  service_minutes: { min: 0, max: 240 },
  hand_over_minutes: { min: 0, max: 120 },
  eta_adjustment_minutes: { min: -60, max: 180 },
};

export interface RoutingSettings {
  /** At a stop whose job has no service time of its own. */
  service_minutes: number;
  /** For passing parcels from one van to another. */
  hand_over_minutes: number;
  /** Added to every ETA that is written to a job or shown live. */
  eta_adjustment_minutes: number;
  live_eta: boolean;
  /** HH:MM, for vehicles with no working hours of their own. */
  work_from: string;
  work_to: string;
  /** Whether a vehicle with no end depot drives back to where it started, or finishes at its last stop. */
  return_to_start: boolean;
  /** For vehicles that do not say. */
  considers_traffic: boolean;
  /** This and the next two are what a new plan starts with. */
  avoid_tolls: boolean;
  retain_assignments: boolean;
  balance: boolean;
}

export const DEFAULT_ROUTING_SETTINGS: RoutingSettings = {
  service_minutes: 5,
  hand_over_minutes: 10,
  eta_adjustment_minutes: 0,
  live_eta: true,
  work_from: '08:00',
  work_to: '18:00',
  return_to_start: true,
  considers_traffic: false,
  avoid_tolls: false,
  retain_assignments: false,
  balance: false,
};

/** A vehicle's planning fields as it stores them, where null leaves the choice to the organisation. */
export interface VehiclePlanning extends WorkingDay {
  mode: VehicleMode | null;
  max_speed_kph: number | null;
  considers_traffic: boolean | null;
  start_depot_id: string | null;
  end_depot_id: string | null;
}

/** The same fields with the defaults filled in. */
export function planningOf(
  vehicle: VehiclePlanning,
  settings: RoutingSettings,
  defaultDepotId: string | null,
) {
  const start_depot_id = vehicle.start_depot_id ?? defaultDepotId;
  return {
    mode: vehicle.mode ?? 'car',
    max_speed_kph: vehicle.max_speed_kph,
    considers_traffic: vehicle.considers_traffic ?? settings.considers_traffic,
    start_depot_id,
    end_depot_id: vehicle.end_depot_id ?? (settings.return_to_start ? start_depot_id : null),
    work_from: vehicle.work_from ?? settings.work_from,
    work_to: vehicle.work_to ?? settings.work_to,
    break_from: vehicle.break_from,
    break_to: vehicle.break_to,
    break_minutes: vehicle.break_minutes,
  };
}
