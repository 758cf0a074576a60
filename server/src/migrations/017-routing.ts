import { tenantTable } from './tenant-table';

export const routing = `
  ${tenantTable(
    'route_plans',
    `id uuid not null,
    kind text not null,
    name text not null,
    date date not null,
    version integer not null,
    status text not null,
    failure text,
    -- A plan is read and written whole, and names its jobs and vehicles without keys: it is only a draft.
    settings json not null,
    routes json not null,
    jobs json not null,
    unplanned json not null,
    removed_job_ids uuid[] not null,
    -- The jobs that it has given a place in the jobs table.
    sent_job_ids uuid[] not null,
    before json,
    source text,
    notice text,
    -- Those of its jobs, with a null for the jobs that have none.
    group_ids uuid[] not null,
    contractor_group_ids uuid[] not null,
    updated_at timestamptz not null,
    updated_by text not null,
    primary key (organisation_id, id)`,
  )}
  create unique index route_plans_name on route_plans (organisation_id, date, lower(name));

  ${tenantTable(
    'route_runs',
    `plan_id uuid not null,
    id uuid not null,
    user_id uuid not null,
    status_before text not null,
    send_mode text,
    -- Null while it waits for a worker.
    claim uuid,
    tries integer not null,
    heartbeat_at timestamptz not null,
    stage text not null,
    share double precision not null,
    best json,
    is_stopping boolean not null,
    primary key (organisation_id, plan_id),
    foreign key (organisation_id, plan_id) references route_plans on delete cascade`,
  )}

  ${tenantTable(
    'route_exceptions',
    `job_id uuid not null,
    -- Where the plan left the job. The row says nothing once the job is elsewhere.
    date date not null,
    vehicle_id uuid,
    unplanned_reason text,
    problems text[] not null,
    primary key (organisation_id, job_id),
    foreign key (organisation_id, job_id) references jobs on delete cascade`,
  )}

  ${tenantTable(
    'route_pick_ups',
    `job_id uuid not null,
    -- The job whose own stop comes next. Not a key: without it the pick-up falls back to just before its own.
    before_job_id uuid not null,
    primary key (organisation_id, job_id),
    foreign key (organisation_id, job_id) references jobs on delete cascade`,
  )}
`;
