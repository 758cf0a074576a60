import type { KeptProofFlag } from '@kerbside/domain/jobs/job-history';
import type { Outcome } from '@kerbside/domain/jobs/job-status';
import type { TenantColumns } from '../../platform/database/tables';
import type { ActorColumns } from '../jobs/tables';

declare module '../../platform/database/tables' {
  interface Tables {
    proofs: TenantColumns &
      ActorColumns & {
        id: string;
        job_id: string;
        outcome: Outcome;
        reason: string | null;
        note: string | null;
        received_by: string | null;
        lat: number | null;
        lng: number | null;
        flag: KeptProofFlag | null;
        happened_at: Date;
        created_at: Date;
      };
    proof_files: TenantColumns & {
      proof_id: string;
      kind: 'signature' | 'photo';
      position: number;
      file_id: string;
    };
  }
}
