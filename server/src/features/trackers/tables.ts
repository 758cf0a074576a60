import type { TenantColumns } from '../../platform/database/tables';

/** Of `speed` in a query or a form. JSON is always in metres a second. */
export const SPEED_UNITS = ['knots', 'meters_per_second', 'kilometers_per_hour'] as const;
export type SpeedUnit = (typeof SPEED_UNITS)[number];

declare module '../../platform/database/tables' {
  interface Tables {
    trackers: TenantColumns & {
      vehicle_id: string;
      device_hash: string;
      speed_unit: SpeedUnit;
      created_at: Date;
    };
  }
}
