import { appendOnlyTable, tenantTable } from './tenant-table';

export const settings = `
  ${tenantTable(
    'settings',
    `name text not null,
    value jsonb not null,
    primary key (organisation_id, name)`,
  )}

  ${appendOnlyTable(
    'audit_entries',
    `id uuid not null,
    happened_at timestamptz not null,
    -- No key: an entry outlives its author's membership.
    actor_id uuid,
    actor_name text not null,
    action text not null,
    subject text not null,
    changes jsonb not null,
    primary key (organisation_id, id)`,
  )}
  create index on audit_entries (organisation_id, happened_at desc, id desc);
`;
