import { tenantTable } from './tenant-table';

const OF_A_VEHICLE = 'foreign key (organisation_id, vehicle_id) references vehicles on delete cascade';

export const vehicles = `
  ${tenantTable(
    'vehicles',
    `id uuid not null,
    name text not null,
    mobile_number text,
    -- Ids, not keys: a vehicle whose last group is deleted must not come to be seen by every group.
    group_ids uuid[] not null default '{}',
    contractor_group_id uuid,
    zones text[],
    speed_limit integer,
    stationary_limit integer,
    capacity_kg numeric,
    capacity_m3 numeric,
    capacity_units integer,
    mode text,
    max_speed_kph integer,
    considers_traffic boolean,
    start_depot_id uuid,
    end_depot_id uuid,
    work_from text,
    work_to text,
    break_from text,
    break_to text,
    break_minutes integer,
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
    ${OF_A_VEHICLE}`,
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
    is_standing_reported boolean not null,
    speeding_at timestamptz,
    geofence_ids uuid[] not null,
    -- The newest of a run of impossible jumps that agree with each other.
    doubt jsonb,
    primary key (organisation_id, vehicle_id),
    ${OF_A_VEHICLE}`,
  )}
  -- Room on each page lets the constant updates leave the index alone.
  alter table last_positions set (fillfactor = 50);

  ${tenantTable(
    'vehicle_days',
    `vehicle_id uuid not null,
    date date not null,
    distance_meters double precision not null,
    moving_seconds double precision not null,
    max_speed_kmh real,
    primary key (organisation_id, vehicle_id, date),
    ${OF_A_VEHICLE}`,
  )}
  alter table vehicle_days set (fillfactor = 70);

  ${tenantTable(
    'vehicle_events',
    `id uuid not null,
    vehicle_id uuid not null,
    kind text not null,
    happened_at timestamptz not null,
    lat double precision not null,
    lng double precision not null,
    -- Kilometres an hour when speeding, minutes when standing.
    measured real,
    allowed real,
    -- No key: the event outlives its geofence.
    geofence_id uuid,
    geofence_name text,
    primary key (organisation_id, id),
    ${OF_A_VEHICLE}`,
  )}
  create index on vehicle_events (organisation_id, happened_at);

  ${tenantTable(
    'trackers',
    `vehicle_id uuid not null,
    device_hash text not null unique,
    speed_unit text not null,
    created_at timestamptz not null,
    primary key (organisation_id, vehicle_id),
    ${OF_A_VEHICLE}`,
  )}

  ${tenantTable(
    'geofences',
    `id uuid not null,
    name text not null,
    area jsonb not null,
    all_vehicles boolean not null,
    vehicle_ids uuid[] not null,
    primary key (organisation_id, id)`,
  )}
  create unique index on geofences (organisation_id, lower(name));
`;
