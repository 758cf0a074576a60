import type { CashEntryKind, PaymentMethod } from '@kerbside/domain/cash/cash-fields';
import type { Selectable } from 'kysely';
import type { Tables, TenantColumns } from '../../platform/database/tables';
import type { ActorColumns } from '../jobs/tables';

/** All that the cash records need of a job. None of it names or places a person. */
export const COD_JOB_COLUMNS = [
  'id',
  'do_number',
  'date',
  'status',
  'payment_amount',
  'vehicle_id',
  'group_id',
  'contractor_group_id',
] as const;

declare module '../../platform/database/tables' {
  interface Tables {
    cash_entries: TenantColumns &
      ActorColumns & {
        id: string;
        kind: CashEntryKind;
        vehicle_id: string;
        date: string;
        job_id: string | null;
        method: PaymentMethod;
        amount: string;
        notes: string | null;
        reverses_id: string | null;
        created_at: Date;
      };
    purged_cod_jobs: TenantColumns &
      Pick<Tables['jobs'], (typeof COD_JOB_COLUMNS)[number]> & { is_deleted: boolean };
  }
}

export type CashEntryRow = Selectable<Tables['cash_entries']>;
