import type { GeocodedColumns } from '@kerbside/domain/addresses/placing';
import type { Field } from '@kerbside/domain/fields/field';
import type { FieldValueOf } from '@kerbside/domain/jobs/field-value-of';
import type { ITEM_FIELDS } from '@kerbside/domain/jobs/item-fields';
import type { JOB_FIELDS } from '@kerbside/domain/jobs/job-fields';
import type { JobEvent } from '@kerbside/domain/jobs/job-history';
import type { JobStatus, JobType } from '@kerbside/domain/jobs/job-status';
import type { PickUpStage } from '@kerbside/domain/jobs/pick-up';
import type { Selectable } from 'kysely';
import type { Actor } from '../../platform/actor';
import type { Tables, TenantColumns } from '../../platform/database/tables';

type Columns<Fields extends Record<string, Field>> = {
  -readonly [Name in keyof Fields]:
    | FieldValueOf<Fields[Name]>
    | (Fields[Name] extends { required: true } ? never : null);
};

/** Fields that hold a name on the wire, and the column that holds its id. */
export const NAMED_REFERENCES = {
  assign_to: { column: 'vehicle_id', table: 'vehicles' },
  group_name: { column: 'group_id', table: 'groups' },
  contractor_group_name: { column: 'contractor_group_id', table: 'contractor_groups' },
} as const;
export type NamedReference = keyof typeof NAMED_REFERENCES;

export interface ActorColumns {
  actor_kind: Actor['kind'];
  actor_id: string | null;
  actor_name: string;
}

declare module '../../platform/actor' {
  interface Actor {
    /** Set while acting on a selection. The history written carries it, so that the whole can be undone. */
    actionId?: string;
  }
}

declare module '../../platform/database/tables' {
  interface Tables {
    jobs: TenantColumns &
      GeocodedColumns &
      Omit<Columns<typeof JOB_FIELDS>, NamedReference | 'type' | 'status'> & {
        id: string;
        type: JobType;
        status: JobStatus;
        resume_status: JobStatus | null;
        version: number;
        vehicle_id: string | null;
        attempt: number;
        previous_attempt_id: string | null;
        tracking_token: string;
        window_from: string | null;
        window_to: string | null;
        pick_up_stage: PickUpStage | null;
        pick_up_failed_count: number | null;
        head_to_pick_up_at: Date | null;
        arrived_at: Date | null;
        arrived_lat: string | null;
        arrived_lng: string | null;
        arrived_address: string | null;
        payment_collected: string | null;
        items_count: number;
        reason: string | null;
        pod_at: Date | null;
        created_at: Date;
        deleted_at: Date | null;
      };
    job_items: TenantColumns & Columns<typeof ITEM_FIELDS> & { job_id: string; id: string; position: number };
    job_milestones: TenantColumns &
      ActorColumns & {
        job_id: string;
        number: number;
        event: JobEvent;
        status: JobStatus;
        vehicle_id: string | null;
        vehicle_name: string | null;
        reason: string | null;
        changed_fields: string[];
        from_vehicle_name: string | null;
        earlier: Record<string, unknown>;
        action_id: string | null;
        happened_at: Date;
        created_at: Date;
      };
  }
}

export type JobRow = Selectable<Tables['jobs']>;
export type ItemRow = Selectable<Tables['job_items']>;
export type MilestoneRow = Selectable<Tables['job_milestones']>;
