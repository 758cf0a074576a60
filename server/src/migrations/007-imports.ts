import { tenantTable } from './tenant-table';

export const imports = `
  ${tenantTable(
    'imports',
    `id uuid not null,
    user_id uuid not null,
    user_name text not null default '',
    -- Not a key: the upload expires first.
    file_id uuid not null,
    filename text not null,
    type text,
    date date,
    group_id uuid,
    replaces boolean not null,
    is_preview boolean not null,
    -- How the request said to read the file.
    choices jsonb not null default '{}',
    -- Marks the history that it writes, which is what an undo takes back.
    action_id uuid not null default gen_random_uuid(),
    status text not null,
    -- These four are null until the file has been read.
    read_options jsonb,
    outline jsonb,
    fingerprint text,
    result jsonb,
    failure text,
    refused_file_id uuid,
    undo jsonb,
    created_at timestamptz not null,
    primary key (organisation_id, id)`,
  )}

  ${tenantTable(
    'import_batches',
    `import_id uuid not null,
    number integer not null,
    kind text not null,
    content bytea not null,
    primary key (organisation_id, import_id, number),
    foreign key (organisation_id, import_id) references imports on delete cascade`,
  )}

  ${tenantTable(
    'import_mappings',
    `id uuid not null,
    -- Null for the imports that name no group.
    group_id uuid,
    choices jsonb not null,
    primary key (organisation_id, id),
    foreign key (organisation_id, group_id) references groups on delete cascade`,
  )}
`;
