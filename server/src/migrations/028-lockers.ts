import { appendOnlyTable, tenantTable } from './tenant-table';

export const lockers = `
  ${tenantTable(
    'locker_stations',
    `id uuid not null,
    name text not null,
    address text not null,
    address_lat double precision not null,
    address_lng double precision not null,
    locker_count integer not null,
    opening_hours text,
    is_closed boolean not null,
    created_at timestamptz not null,
    primary key (organisation_id, id)`,
  )}
  create unique index on locker_stations (organisation_id, lower(name));

  ${tenantTable(
    'lsp_users',
    `id uuid not null,
    full_name text not null,
    reference_number text not null,
    mobile_number text,
    allow_retrieval boolean not null,
    address_1 text,
    address_2 text,
    postal_code text,
    city text,
    state text,
    country text,
    vehicle_id uuid,
    pin_number integer not null,
    pin_issued_at timestamptz not null,
    pin_expiry date not null,
    created_at timestamptz not null,
    primary key (organisation_id, id),
    unique (organisation_id, vehicle_id),
    foreign key (organisation_id, vehicle_id) references vehicles on delete set null (vehicle_id)`,
  )}
  create unique index on lsp_users (organisation_id, lower(reference_number));

  ${tenantTable(
    'locker_bookings',
    `id uuid not null,
    transaction_id text not null,
    job_id uuid not null,
    retrieval_job_id uuid,
    station_id uuid,
    status text not null,
    is_current boolean not null,
    address text,
    home jsonb not null,
    expiry_days integer not null,
    expiry_date date,
    collection_code text not null,
    compartment text,
    reason text,
    lsp_user_name text,
    deposited_at timestamptz,
    removed_at timestamptz,
    created_at timestamptz not null,
    primary key (organisation_id, id),
    unique (organisation_id, transaction_id),
    foreign key (organisation_id, job_id) references jobs on delete cascade,
    foreign key (organisation_id, retrieval_job_id) references jobs on delete set null (retrieval_job_id),
    foreign key (organisation_id, station_id) references locker_stations`,
  )}
  create index on locker_bookings (organisation_id, job_id);
  create unique index on locker_bookings (organisation_id, job_id) where is_current;
  create index on locker_bookings (organisation_id, retrieval_job_id);
  create index on locker_bookings (organisation_id, status, station_id);

  ${appendOnlyTable(
    'locker_events',
    `id uuid not null,
    booking_id uuid not null,
    status text not null,
    reason text,
    actor_kind text not null,
    actor_name text not null,
    lsp_user_name text,
    happened_at timestamptz not null,
    primary key (organisation_id, booking_id, id),
    foreign key (organisation_id, booking_id) references locker_bookings on delete cascade`,
  )}
`;
