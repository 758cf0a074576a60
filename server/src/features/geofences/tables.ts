import type { Area } from '@kerbside/domain/geofences/area';
import type { TenantColumns } from '../../platform/database/tables';

declare module '../../platform/database/tables' {
  interface Tables {
    geofences: TenantColumns & {
      id: string;
      name: string;
      area: Area;
      all_vehicles: boolean;
      vehicle_ids: string[];
    };
  }
}
