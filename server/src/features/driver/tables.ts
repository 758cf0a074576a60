import type { ActionFlag } from '@kerbside/domain/driver/driver-actions';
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
      DeviceColumns & { vehicle_id: string; code_hash: string | null; paired_at: Date; connected_at: Date };
    pairing_codes: TenantColumns & { vehicle_id: string; code_hash: string; expires_at: Date };
    driver_actions: TenantColumns & {
      id: string;
      vehicle_id: string;
      flag: ActionFlag | null;
      content: string | null;
      received_at: Date;
    };
  }
}
