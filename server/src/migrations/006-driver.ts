import { appendOnlyTable, tenantTable } from './tenant-table';

export const driver = `
  -- Phones that belong to no organisation yet.
  create table waiting_devices (
    kerbside_id text primary key,
    secret_hash text not null unique,
    os_and_version text,
    expires_at timestamptz not null
  );

  -- All that an organisation can do with them: take the one whose ID it was given.
  create function take_waiting_device(wanted_id text, at_time timestamptz) returns setof waiting_devices
  language sql security definer set search_path = public, pg_temp as $$
    delete from waiting_devices where kerbside_id = wanted_id and expires_at > at_time returning *
  $$;

  ${tenantTable(
    'driver_devices',
    `vehicle_id uuid not null,
    kerbside_id text not null,
    secret_hash text not null unique,
    os_and_version text,
    -- The one-time code that paired it, which it may present again if the reply was lost.
    code_hash text,
    paired_at timestamptz not null,
    connected_at timestamptz not null,
    -- The POD settings that it was last sent.
    pod_rules jsonb,
    primary key (organisation_id, vehicle_id),
    foreign key (organisation_id, vehicle_id) references vehicles on delete cascade`,
  )}

  ${tenantTable(
    'pairing_codes',
    `vehicle_id uuid not null,
    code_hash text not null unique,
    expires_at timestamptz not null,
    primary key (organisation_id, vehicle_id),
    foreign key (organisation_id, vehicle_id) references vehicles on delete cascade`,
  )}

  ${appendOnlyTable(
    'driver_actions',
    `id uuid not null,
    vehicle_id uuid not null,
    kind text,
    -- Not a key: a flagged action may name a job that does not exist.
    job_id uuid,
    flag text,
    warnings text[] not null,
    -- A flagged action as it was sent. Text, as jsonb refuses some of what JSON allows.
    content text,
    is_logged boolean not null,
    happened_at timestamptz not null,
    received_at timestamptz not null,
    primary key (organisation_id, id),
    foreign key (organisation_id, vehicle_id) references vehicles on delete cascade`,
  )}
  create index driver_log on driver_actions (organisation_id, happened_at) where is_logged;

  ${tenantTable(
    'shifts',
    `vehicle_id uuid not null,
    date date not null,
    checked_in_at timestamptz,
    ended_at timestamptz,
    primary key (organisation_id, vehicle_id, date),
    foreign key (organisation_id, vehicle_id) references vehicles on delete cascade`,
  )}

  ${tenantTable(
    'loaded_parcels',
    `job_id uuid not null,
    -- Counts from 1, as on its label.
    parcel integer not null,
    vehicle_id uuid not null,
    -- A van is emptied each evening, so a row speaks only for this day.
    date date not null,
    primary key (organisation_id, job_id, parcel),
    foreign key (organisation_id, job_id) references jobs on delete cascade,
    foreign key (organisation_id, vehicle_id) references vehicles on delete cascade`,
  )}
  create index on loaded_parcels (organisation_id, vehicle_id, date);

  ${tenantTable(
    'hand_overs',
    `id uuid not null,
    date date not null,
    from_vehicle_id uuid not null,
    to_vehicle_id uuid not null,
    job_ids uuid[] not null,
    address text,
    lat double precision,
    lng double precision,
    eta_time text,
    -- The job_sequence of the receiving van's stop that follows it.
    sequence integer,
    given_at timestamptz,
    received_at timestamptz,
    created_at timestamptz not null,
    primary key (organisation_id, id),
    foreign key (organisation_id, from_vehicle_id) references vehicles on delete cascade,
    foreign key (organisation_id, to_vehicle_id) references vehicles on delete cascade`,
  )}
  create index on hand_overs (organisation_id, date);
`;
