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
    flag text,
    -- A flagged action as it was sent. Text, as jsonb refuses some of what JSON allows.
    content text,
    received_at timestamptz not null,
    primary key (organisation_id, id),
    foreign key (organisation_id, vehicle_id) references vehicles on delete cascade`,
  )}
`;
