import type { RoadNotice, RoadSource } from '@kerbside/domain/roads/road-source';
import type {
  PlanJob,
  PlanKind,
  PlanningStage,
  PlanRoute,
  PlanSettings,
  PlanStatus,
  SendMode,
  UnplannedJob,
  UnplannedReason,
} from '@kerbside/domain/routing/plan';
import type { RouteProblemKind } from '@kerbside/domain/routing/route-problems';
import type { ColumnType, Selectable } from 'kysely';
import type { Tables, TenantColumns } from '../../platform/database/tables';
import type { Baseline, BestSoFar } from './schemas';

type Json<Value> = ColumnType<Value, string | Extract<Value, null>, string | Extract<Value, null>>;

declare module '../../platform/database/tables' {
  interface Tables {
    route_plans: TenantColumns & {
      id: string;
      kind: PlanKind;
      name: string;
      date: string;
      version: number;
      status: PlanStatus;
      failure: string | null;
      settings: Json<PlanSettings>;
      routes: Json<PlanRoute[]>;
      jobs: Json<PlanJob[]>;
      unplanned: Json<UnplannedJob[]>;
      removed_job_ids: string[];
      sent_job_ids: string[];
      before: Json<Baseline | null>;
      source: RoadSource | null;
      notice: RoadNotice | null;
      group_ids: (string | null)[];
      contractor_group_ids: (string | null)[];
      updated_at: Date;
      updated_by: string;
    };
    /** A plan has a run for as long as its status is `planning`. */
    route_runs: TenantColumns & {
      plan_id: string;
      id: string;
      user_id: string;
      status_before: PlanStatus;
      /** Set when the routes go to the jobs table as soon as they are ready. */
      send_mode: SendMode | null;
      claim: string | null;
      tries: number;
      heartbeat_at: Date;
      stage: PlanningStage;
      share: number;
      best: Json<BestSoFar | null>;
      is_stopping: boolean;
    };
    /** Why the plan that was last sent left a job unplanned, or else the rules that its stops break. */
    route_exceptions: TenantColumns & {
      job_id: string;
      date: string;
      vehicle_id: string | null;
      unplanned_reason: UnplannedReason | null;
      problems: RouteProblemKind[];
    };
    /** A job has one sequence, which is its own stop's. This says where a route that was sent has its pick-up. */
    route_pick_ups: TenantColumns & { job_id: string; before_job_id: string };
  }
}

export type Plan = Omit<
  Selectable<Tables['route_plans']>,
  'organisation_id' | 'group_ids' | 'contractor_group_ids'
>;
export type Run = Selectable<Tables['route_runs']>;
