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

  ${tenantTable(
    'contact_imports',
    `id uuid not null,
    user_id uuid not null,
    -- Not a key: the upload expires first.
    file_id uuid not null,
    filename text not null,
    group_id uuid,
    replaces boolean not null,
    is_preview boolean not null,
    mapping jsonb,
    encoding text,
    status text not null,
    -- Null until the file has been read.
    result jsonb,
    created_at timestamptz not null,
    primary key (organisation_id, id)`,
  )}

  ${tenantTable(
    'contact_import_batches',
    `import_id uuid not null,
    number integer not null,
    content text not null,
    primary key (organisation_id, import_id, number),
    foreign key (organisation_id, import_id) references contact_imports on delete cascade`,
  )}
`;
