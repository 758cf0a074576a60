import type { TenantColumns } from '../../platform/database/tables';

declare module '../../platform/database/tables' {
  interface Tables {
    job_number_counters: TenantColumns & { prefix: string; last_number: number };
  }
}
