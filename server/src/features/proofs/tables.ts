import type { PaymentMethod } from '@kerbside/domain/cash/cash-fields';
import type { ProofWarning } from '@kerbside/domain/driver/proof-warnings';
import type { KeptProofFlag } from '@kerbside/domain/jobs/job-history';
import type { Outcome } from '@kerbside/domain/jobs/job-status';
import type { TenantColumns } from '../../platform/database/tables';
import type { ActorColumns } from '../jobs/tables';

/** What became of an item. The job's own item shows it only while this proof decides the outcome. */
export interface ProofItem {
  id: string;
  name: string | null;
  actual_quantity: string | null;
  reject_quantity: string | null;
  reject_reason: string | null;
  serial_numbers: string[];
  /** Those that the item held before, which it gets back if the job is reopened. */
  expected_serial_numbers: string[] | null;
}

/** What a driver may be asked to record, under the job's field names. */
export interface ProofReadings {
  serial_number: string | null;
  temperature: string | null;
  hold_time: number | null;
  goods_service_rating: number | null;
  driver_rating: number | null;
  customer_feedback: string | null;
}

declare module '../../platform/database/tables' {
  interface Tables {
    proofs: TenantColumns &
      ActorColumns &
      ProofReadings & {
        id: string;
        job_id: string;
        action_id: string | null;
        outcome: Outcome;
        reason: string | null;
        note: string | null;
        received_by: string | null;
        lat: number | null;
        lng: number | null;
        accuracy_meters: number | null;
        is_last_known_place: boolean;
        distance_meters: number | null;
        address: string | null;
        items: ProofItem[];
        payment_amount: string | null;
        payment_method: PaymentMethod | null;
        is_pin_confirmed: boolean;
        flag: KeptProofFlag | null;
        warnings: ProofWarning[];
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
