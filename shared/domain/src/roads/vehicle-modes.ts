export const VEHICLE_MODES = ['car', 'motorcycle', 'truck', 'heavy_truck'] as const;
export type VehicleMode = (typeof VEHICLE_MODES)[number];

export interface VehicleSize {
  heightMeters: number;
  widthMeters: number;
  lengthMeters: number;
  weightTonnes: number;
  axleLoadTonnes: number;
  axles: number;
}

/** What decides the roads that a vehicle may take, and how fast. */
export interface TravelProfile {
  mode: VehicleMode;
  maxSpeedKph?: number;
  avoidTolls?: boolean;
}

export const MAX_SPEED_RANGE_KPH = { min: 10, max: 250 };

/** A light truck is a 7.5 t box lorry; a heavy one is the largest articulated lorry in general use in Europe. */
export const MODE_DEFAULTS: Record<VehicleMode, { maxSpeedKph: number; size?: VehicleSize }> = {
  car: { maxSpeedKph: 140 },
  motorcycle: { maxSpeedKph: 140 },
  truck: {
    maxSpeedKph: 90,
    size: {
      heightMeters: 3.3,
      widthMeters: 2.3,
      lengthMeters: 7.5,
      weightTonnes: 7.5,
      axleLoadTonnes: 5,
      axles: 2,
    },
  },
  heavy_truck: {
    maxSpeedKph: 90,
    size: {
      heightMeters: 4,
      widthMeters: 2.55,
      lengthMeters: 16.5,
      weightTonnes: 40,
      axleLoadTonnes: 11.5,
      axles: 5,
    },
  },
};

export function maxSpeedKph({ mode, maxSpeedKph: given }: TravelProfile): number {
  const { min, max } = MAX_SPEED_RANGE_KPH;
  return Math.min(max, Math.max(min, Math.round(given ?? MODE_DEFAULTS[mode].maxSpeedKph)));
}

export const vehicleModeKey = (mode: VehicleMode): string => `roads.modes.${mode}`;
