import type { Checklist, ChecklistItem, CheckStage } from '@kerbside/domain/vehicle-checks/checklist';
import type { CheckAnswer } from '@kerbside/domain/vehicle-checks/driver-checklist';
import type { ColumnType } from 'kysely';
import type { TenantColumns } from '../../platform/database/tables';

declare module '../../platform/database/tables' {
  interface Tables {
    checklists: TenantColumns &
      Omit<Checklist, 'items'> & {
        id: string;
        /** The newest. */
        version_id: string;
        /** When it last changed who must do it. What a driver did before then is not held against them. */
        enforced_since: Date;
        created_at: Date;
        deleted_at: Date | null;
      };
    checklist_versions: TenantColumns & {
      id: string;
      checklist_id: string;
      name: string;
      items: ColumnType<ChecklistItem[], string, never>;
    };
    vehicle_checks: TenantColumns & {
      /** Its action's. */
      id: string;
      checklist_id: string;
      version_id: string;
      vehicle_id: string;
      vehicle_name: string;
      stage: CheckStage;
      /** The working day that it counts for. */
      date: string;
      answers: ColumnType<CheckAnswer[], string, never>;
      /** Their labels. */
      failed_items: string[];
      item_count: number;
      completed_count: number;
      /** It has every mandatory answer, photo and note. */
      is_complete: boolean;
      /** Review was on when it arrived. */
      needs_review: boolean;
      submitted_at: Date;
      received_at: Date;
      reviewed_at: Date | null;
      reviewer_name: string | null;
      reviewer_email: string | null;
      review_note: string | null;
    };
  }
}
