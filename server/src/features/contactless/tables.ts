import type { SigningRequest } from '@kerbside/domain/tracking/contactless';
import type { ColumnType, Generated } from 'kysely';
import type { TenantColumns } from '../../platform/database/tables';

declare module '../../platform/database/tables' {
  interface Tables {
    signing_requests: TenantColumns & {
      id: string;
      job_id: string;
      /** The van that asked. The link is void while the job is on another. */
      vehicle_id: string;
      expires_at: Date;
      times_sent: Generated<number>;
      signed_at: Date | null;
      signature: ColumnType<SigningRequest['signature'], never, string>;
    };
  }
}
