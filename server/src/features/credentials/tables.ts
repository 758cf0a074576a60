import type { Grants, Role } from '@kerbside/domain/access/permissions';
import type { PlanId } from '@kerbside/domain/access/plans';
import type { DateFormat } from '@kerbside/domain/dates/calendar-date';
import type { Generated } from 'kysely';
import type { Organisation } from '../../platform/actor';
import type { TenantColumns } from '../../platform/database/tables';

declare module '../../platform/database/tables' {
  interface Tables {
    organisations: {
      id: string;
      name: string;
      time_zone: string;
      date_format: DateFormat;
      currency: string;
      country: string | null;
      plan: PlanId;
      plan_ends_at: Date | null;
      vehicle_credits: number | null;
      is_demo: boolean;
      address: string | null;
      carrier: string | null;
      distance_unit: Generated<Organisation['distanceUnit']>;
      weight_unit: Generated<Organisation['weightUnit']>;
      password_strength: Generated<Organisation['passwordStrength']>;
      logo_file_id: string | null;
      non_working_weekdays: Generated<number[]>;
      non_working_dates: Generated<string[]>;
      created_at: Date;
    };
    users: {
      id: string;
      email: string;
      first_name: string;
      last_name: string;
      password_hash: string | null;
      created_at: Date;
    };
    sessions: {
      id: string;
      user_id: string;
      last_organisation_id: string;
      api_key_hash: string | null;
      generation: number;
      rotated_at: Date;
      created_at: Date;
    };
    memberships: TenantColumns & {
      user_id: string;
      role: Role;
      grants: Generated<Grants>;
      group_ids: Generated<string[]>;
      contractor_group_ids: Generated<string[]>;
      hidden_fields: Generated<string[]>;
      created_at: Date;
    };
    api_keys: TenantColumns & {
      user_id: string;
      key_hash: string;
      key_ending: string | null;
      created_at: Date;
    };
  }
}
