import type { VehiclePlanning } from '@kerbside/domain/vehicles/routing-settings';
import type { Generated, Selectable } from 'kysely';
import type { Tables, TenantColumns } from '../../platform/database/tables';

declare module '../../platform/database/tables' {
  interface Tables {
    vehicles: TenantColumns &
      VehiclePlanning & {
        id: string;
        name: string;
        mobile_number: string | null;
        group_ids: Generated<string[]>;
        contractor_group_id: string | null;
        zones: string[] | null;
        speed_limit: number | null;
        stationary_limit: number | null;
        capacity_kg: string | null;
        capacity_m3: string | null;
        capacity_units: number | null;
        disabled: Generated<boolean>;
        created_at: Date;
        deleted_at: Date | null;
      };
  }
}

export type VehicleRow = Selectable<Tables['vehicles']>;
