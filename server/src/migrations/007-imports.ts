import { tenantTable } from './tenant-table';

export const imports = `
  ${tenantTable(
    'imports',
    `id uuid not null,
    user_id uuid not null,
    -- Not a key: the upload expires first.
    file_id uuid not null,
    filename text not null,
    type text,
    date date,
    group_id uuid,
    replaces boolean not null,
    is_preview boolean not null,
    status text not null,
    -- Null until the file has been read.
    result jsonb,
    failure text,
    created_at timestamptz not null,
    primary key (organisation_id, id)`,
  )}

  ${tenantTable(
    'import_batches',
    `import_id uuid not null,
    number integer not null,
    kind text not null,
    content text not null,
    primary key (organisation_id, import_id, number),
    foreign key (organisation_id, import_id) references imports on delete cascade`,
  )}
`;
