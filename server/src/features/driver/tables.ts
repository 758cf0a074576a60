import type { ActionFlag } from '@kerbside/domain/driver/driver-actions';
import type { PodRules } from '@kerbside/domain/driver/pod-settings';
import type { ProofWarning } from '@kerbside/domain/driver/proof-warnings';
import type { ColumnType } from 'kysely';
import type { TenantColumns } from '../../platform/database/tables';

interface DeviceColumns {
  kerbside_id: string;
  secret_hash: string;
  os_and_version: string | null;
}

declare module '../../platform/database/tables' {
  interface Tables {
    waiting_devices: DeviceColumns & { expires_at: Date };
    driver_devices: TenantColumns &
      DeviceColumns & {
        vehicle_id: string;
        code_hash: string | null;
        paired_at: Date;
        connected_at: Date;
        pod_rules: ColumnType<PodRules | null, never, string>;
      };
    pairing_codes: TenantColumns & { vehicle_id: string; code_hash: string; expires_at: Date };
    driver_actions: TenantColumns & {
      id: string;
      vehicle_id: string;
      kind: string | null;
      job_id: string | null;
      flag: ActionFlag | null;
      warnings: ProofWarning[];
      content: string | null;
      is_logged: boolean;
      happened_at: Date;
      received_at: Date;
    };
    shifts: TenantColumns & {
      vehicle_id: string;
      date: string;
      checked_in_at: Date | null;
      ended_at: Date | null;
    };
    loaded_parcels: TenantColumns & { job_id: string; parcel: number; vehicle_id: string; date: string };
    hand_overs: TenantColumns & {
      id: string;
      date: string;
      from_vehicle_id: string;
      to_vehicle_id: string;
      job_ids: string[];
      address: string | null;
      lat: number | null;
      lng: number | null;
      eta_time: string | null;
      sequence: number | null;
      given_at: Date | null;
      received_at: Date | null;
      created_at: Date;
    };
  }
}
