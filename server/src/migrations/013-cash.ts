import { appendOnlyTable } from './tenant-table';

export const cash = `
  ${appendOnlyTable(
    'cash_entries',
    `id uuid not null,
    kind text not null,
    -- The driver's day that it counts towards, wherever its job goes later.
    vehicle_id uuid not null,
    date date not null,
    -- Not a key: the entry outlives its job, of which purged_cod_jobs keeps what it needs.
    job_id uuid,
    method text not null,
    amount numeric not null,
    -- A void's are its reason.
    notes text,
    reverses_id uuid,
    actor_kind text not null,
    actor_id uuid,
    actor_name text not null,
    created_at timestamptz not null,
    primary key (organisation_id, id),
    unique (organisation_id, reverses_id),
    check ((kind = 'payment') = (job_id is not null)),
    check (case when reverses_id is null then amount > 0 else amount < 0 end),
    foreign key (organisation_id, vehicle_id) references vehicles,
    foreign key (organisation_id, reverses_id) references cash_entries`,
  )}
  create index on cash_entries (organisation_id, date, vehicle_id);
  create index on cash_entries (organisation_id, job_id);

  ${appendOnlyTable(
    'purged_cod_jobs',
    `id uuid not null,
    do_number text not null,
    date date not null,
    status text not null,
    payment_amount numeric,
    is_deleted boolean not null,
    vehicle_id uuid,
    group_id uuid,
    contractor_group_id uuid,
    primary key (organisation_id, id)`,
  )}
  create index on purged_cod_jobs (organisation_id, date);
`;
