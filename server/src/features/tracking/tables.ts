import type { TenantColumns } from '../../platform/database/tables';
import type { Rating } from '../jobs/views/read-ratings';

declare module '../../platform/database/tables' {
  interface Tables {
    job_ratings: TenantColumns & Rating & { job_id: string; created_at: Date };
  }
}
