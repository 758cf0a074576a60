import type { TenantColumns } from '../../platform/database/tables';

/** What the recipient said on their tracking page, under the job's field names. */
export interface Rating {
  goods_service_rating: number;
  driver_rating: number | null;
  customer_feedback: string | null;
}

declare module '../../platform/database/tables' {
  interface Tables {
    job_ratings: TenantColumns & Rating & { job_id: string; created_at: Date };
  }
}
