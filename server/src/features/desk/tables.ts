import type { ViewScreen } from '@kerbside/domain/job-views/desk-limits';
import type { JSONColumnType } from 'kysely';
import type { TenantColumns } from '../../platform/database/tables';

declare module '../../platform/database/tables' {
  interface Tables {
    job_table_layouts: TenantColumns & {
      user_id: string;
      columns: JSONColumnType<{ field: string; width: number | null }[]>;
    };
    saved_views: TenantColumns & {
      id: string;
      user_id: string;
      name: string;
      screen: ViewScreen;
      search: string;
    };
  }
}
