import type { TenantColumns } from '../../platform/database/tables';

declare module '../../platform/database/tables' {
  interface Tables {
    daily_runs: TenantColumns & {
      chore: string;
      started_date: string;
      finished_date: string;
      cursor: string | null;
    };
  }
}
