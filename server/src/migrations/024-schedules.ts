import { tenantTable } from './tenant-table';

export const schedules = `
  ${tenantTable(
    'schedules',
    `id uuid not null,
    name text not null,
    rule jsonb not null,
    lead_days integer not null,
    job_status text,
    vehicle_id uuid,
    keeps_drivers boolean not null,
    group_id uuid,
    is_paused boolean not null,
    made_count integer not null,
    checked_date date not null,
    created_at timestamptz not null,
    primary key (organisation_id, id),
    foreign key (organisation_id, vehicle_id) references vehicles,
    foreign key (organisation_id, group_id) references groups`,
  )}

  ${tenantTable(
    'schedule_jobs',
    `id uuid not null,
    schedule_id uuid not null,
    type text not null,
    do_number text not null,
    source_date date not null,
    vehicle_id uuid,
    group_id uuid,
    contractor_group_id uuid,
    fields jsonb not null,
    items jsonb not null,
    primary key (organisation_id, id),
    unique (organisation_id, type, do_number),
    foreign key (organisation_id, schedule_id) references schedules on delete cascade,
    foreign key (organisation_id, vehicle_id) references vehicles,
    foreign key (organisation_id, group_id) references groups,
    foreign key (organisation_id, contractor_group_id) references contractor_groups`,
  )}
  create index schedule_jobs_by_schedule on schedule_jobs (organisation_id, schedule_id);

  ${tenantTable(
    'schedule_runs',
    `id uuid not null,
    schedule_id uuid,
    date date not null,
    rule_dates text[] not null,
    name text not null,
    rule jsonb not null,
    group_id uuid,
    made_ids uuid[] not null,
    reassigned_count integer not null,
    reason text,
    refused jsonb not null,
    ran_at timestamptz not null,
    primary key (organisation_id, id),
    unique (organisation_id, schedule_id, date),
    foreign key (organisation_id, schedule_id) references schedules on delete set null (schedule_id),
    foreign key (organisation_id, group_id) references groups on delete set null (group_id)`,
  )}
  create index schedule_runs_by_time on schedule_runs (organisation_id, ran_at, id);
`;
