import { tenantTable } from './tenant-table';

export const vehicles = `
  ${tenantTable(
    'vehicles',
    `id uuid not null,
    name text not null,
    mobile_number text,
    zones text[],
    speed_limit integer,
    stationary_limit integer,
    capacity_kg numeric,
    capacity_m3 numeric,
    capacity_units integer,
    disabled boolean not null default false,
    created_at timestamptz not null,
    deleted_at timestamptz,
    primary key (organisation_id, id)`,
  )}
  create unique index on vehicles (organisation_id, lower(name)) where deleted_at is null;

  ${tenantTable(
    'positions',
    `vehicle_id uuid not null,
    id uuid not null,
    tracked_at timestamptz not null,
    lat double precision not null,
    lng double precision not null,
    speed_kmh real,
    heading real,
    accuracy_meters real,
    battery_percent real,
    primary key (organisation_id, vehicle_id, id),
    foreign key (organisation_id, vehicle_id) references vehicles on delete cascade`,
  )}
  create index positions_in_time on positions (organisation_id, vehicle_id, tracked_at);

  ${tenantTable(
    'last_positions',
    `vehicle_id uuid not null,
    tracked_at timestamptz not null,
    lat double precision not null,
    lng double precision not null,
    speed_kmh real,
    heading real,
    battery_percent real,
    -- Where the van has stood since it last moved.
    still_lat double precision not null,
    still_lng double precision not null,
    still_since timestamptz not null,
    primary key (organisation_id, vehicle_id),
    foreign key (organisation_id, vehicle_id) references vehicles on delete cascade`,
  )}
`;
