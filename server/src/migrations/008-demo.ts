import { tenantTable } from './tenant-table';

export const demo = `
  ${tenantTable(
    'demos',
    `depot_lat double precision not null,
    depot_lng double precision not null,
    -- The process that moves this forward takes the drivers' next turn.
    next_turn_at timestamptz not null,
    primary key (organisation_id)`,
  )}

  ${tenantTable(
    'demo_phones',
    `vehicle_id uuid not null,
    -- Not hashed: this row is the phone, and a phone keeps its secret.
    secret text not null,
    lat double precision not null,
    lng double precision not null,
    moved_at timestamptz not null,
    arrived_at timestamptz,
    primary key (organisation_id, vehicle_id),
    foreign key (organisation_id, vehicle_id) references vehicles on delete cascade`,
  )}
`;
