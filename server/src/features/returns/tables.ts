import type { ReturnReason } from '@kerbside/domain/tracking/returns';
import type { TenantColumns } from '../../platform/database/tables';

declare module '../../platform/database/tables' {
  interface Tables {
    /** Links a delivery to the one collection that its recipient booked. */
    job_returns: TenantColumns & {
      job_id: string;
      /** Null once the collection has been purged. */
      collection_id: string | null;
      reason: ReturnReason;
      created_at: Date;
    };
  }
}
