import { tenantTable } from './tenant-table';

export const depots = `
  ${tenantTable(
    'depots',
    `id uuid not null,
    name text not null,
    address text not null,
    lat double precision not null,
    lng double precision not null,
    is_default boolean not null,
    created_at timestamptz not null,
    primary key (organisation_id, id)`,
  )}
  create unique index on depots (organisation_id, lower(name));
  create unique index on depots (organisation_id) where is_default;

  alter table vehicles
    add foreign key (organisation_id, start_depot_id) references depots,
    add foreign key (organisation_id, end_depot_id) references depots;

  ${tenantTable(
    'live_etas',
    `job_id uuid not null,
    vehicle_id uuid not null,
    date date not null,
    eta timestamptz not null,
    is_late boolean not null,
    primary key (organisation_id, job_id),
    foreign key (organisation_id, job_id) references jobs on delete cascade`,
  )}
  create index on live_etas (organisation_id, vehicle_id);
  -- Room on each page lets the constant updates leave the indexes alone.
  alter table live_etas set (fillfactor = 50);
`;
