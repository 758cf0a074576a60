import type { Field } from '@kerbside/domain/fields/field';
import type { ITEM_FIELDS } from '@kerbside/domain/jobs/item-fields';
import type { JOB_FIELDS } from '@kerbside/domain/jobs/job-fields';
import type { JobEvent } from '@kerbside/domain/jobs/job-history';
import type { JobStatus, JobType } from '@kerbside/domain/jobs/job-status';
import type { Selectable } from 'kysely';
import type { Actor } from '../../platform/actor';
import type { Tables, TenantColumns } from '../../platform/database/tables';

/** Decimals are text, as PostgreSQL sends them. */
type Stored<Of extends Field> = Of['type'] extends 'integer'
  ? number
  : Of['type'] extends 'boolean'
    ? boolean
    : Of['type'] extends 'list'
      ? string[]
      : string;

type Columns<Fields extends Record<string, Field>> = {
  -readonly [Name in keyof Fields]:
    | Stored<Fields[Name]>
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

declare module '../../platform/database/tables' {
  interface Tables {
    jobs: TenantColumns &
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
        geocoded_lat: string | null;
        geocoded_lng: string | null;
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
        happened_at: Date;
        created_at: Date;
      };
  }
}

export type JobRow = Selectable<Tables['jobs']>;
export type ItemRow = Selectable<Tables['job_items']>;
export type MilestoneRow = Selectable<Tables['job_milestones']>;
