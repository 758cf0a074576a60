import { tenantTable } from './tenant-table';

const namedList = (table: string) => `
  ${tenantTable(table, 'id uuid not null, name text not null, primary key (organisation_id, id)')}
  create unique index on ${table} (organisation_id, lower(name));
`;

export const accounts = `
  create table users (
    id uuid primary key,
    email text not null unique check (email = lower(email)),
    first_name text not null,
    last_name text not null,
    password_hash text,
    created_at timestamptz not null
  );

  create table sessions (
    id uuid primary key,
    user_id uuid not null references users on delete cascade,
    -- Where a new tab opens.
    last_organisation_id uuid not null references organisations on delete cascade,
    -- A session that an API key opened stays within that key's organisation, and ends with the key.
    api_key_hash text,
    generation integer not null,
    rotated_at timestamptz not null,
    created_at timestamptz not null
  );
  create index on sessions (user_id);

  ${namedList('groups')}
  ${namedList('contractor_groups')}

  ${tenantTable(
    'memberships',
    `user_id uuid not null references users on delete cascade,
    role text not null,
    grants jsonb not null default '{}',
    -- Ids, not keys: a member whose last group is deleted must not come to see every group.
    group_ids uuid[] not null default '{}',
    contractor_group_ids uuid[] not null default '{}',
    hidden_fields text[] not null default '{}',
    created_at timestamptz not null,
    primary key (organisation_id, user_id)`,
  )}
  create index on memberships (user_id);

  ${tenantTable(
    'api_keys',
    `user_id uuid not null,
    key_hash text not null unique,
    created_at timestamptz not null,
    primary key (organisation_id, user_id),
    foreign key (organisation_id, user_id) references memberships on delete cascade`,
  )}
  alter table sessions add foreign key (api_key_hash) references api_keys (key_hash) on delete cascade;

  -- An organisation may read the names of its own members, and nothing of their credentials.
  alter table users enable row level security;
  create policy members on users for select to kerbside_tenant
    using (exists (select from memberships where memberships.user_id = users.id));
  grant select (id, email, first_name, last_name) on users to kerbside_tenant;
`;
