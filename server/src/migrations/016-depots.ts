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
`;
