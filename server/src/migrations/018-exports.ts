import { tenantTable } from './tenant-table';

export const exportsTables = `
  ${tenantTable(
    'file_log',
    `id uuid not null,
    kind text not null,
    name text not null,
    user_id uuid not null,
    user_name text not null,
    -- What its maker could see. Null is no limit.
    group_ids uuid[],
    contractor_group_ids uuid[],
    hidden_fields text[] not null,
    status text not null,
    processed integer not null default 0,
    total integer not null,
    message text,
    -- Not a key: an upload expires by itself.
    file_id uuid,
    created_at timestamptz not null,
    primary key (organisation_id, id)`,
  )}
  create index file_log_by_age on file_log (organisation_id, created_at);

  ${tenantTable(
    'running_exports',
    `id uuid not null,
    format text not null,
    plan jsonb not null,
    record_ids uuid[] not null,
    parts integer not null default 0,
    rows integer not null default 0,
    primary key (organisation_id, id),
    foreign key (organisation_id, id) references file_log on delete cascade`,
  )}
`;
