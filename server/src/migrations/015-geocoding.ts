import { tenantTable } from './tenant-table';

export const geocoding = `
  ${tenantTable(
    'known_places',
    `-- A hash, so that no address outlives its purged jobs.
    address_key text not null,
    lat double precision not null,
    lng double precision not null,
    -- 'pin' for someone's correction, else the outside geocoder that found the house.
    source text not null,
    primary key (organisation_id, address_key)`,
  )}

  ${tenantTable(
    'geocoding_states',
    `-- The ids of the regions that its open jobs have been looked up in.
    regions text not null,
    -- Why the outside geocoder's last request failed, if it did.
    problem text,
    primary key (organisation_id)`,
  )}
`;
