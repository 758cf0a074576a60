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
    -- It becomes the address once its link is opened.
    pending_email text,
    username text,
    bio text,
    image text,
    password_hash text,
    google_subject text unique,
    is_email_verified boolean not null default false,
    has_mfa boolean not null default false,
    dashboard_version integer not null default 3,
    created_at timestamptz not null
  );

  -- It counts only once users.has_mfa is set; until then it waits for its first code.
  create table second_factors (
    user_id uuid primary key references users on delete cascade,
    sealed_secret text not null,
    -- No code of this step or an earlier one is taken again.
    last_step integer not null,
    recovery_hashes text[] not null
  );

  create table account_tokens (
    token_hash text primary key,
    purpose text not null,
    user_id uuid not null references users on delete cascade,
    -- The address that it was mailed to, which using it proves.
    sent_to text,
    expires_at timestamptz not null
  );
  create index on account_tokens (user_id);

  create table sessions (
    id uuid primary key,
    user_id uuid not null references users on delete cascade,
    -- Where a new tab opens.
    last_organisation_id uuid not null references organisations on delete cascade,
    -- A session that an API key opened stays within that key's organisation, and ends with the key.
    api_key_hash text,
    -- Its refresh token was given only as a cookie.
    is_cookie boolean not null default false,
    user_agent text,
    address text,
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
    last_login_at timestamptz,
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

  -- An organisation may read the details of its own members, and nothing of their credentials.
  alter table users enable row level security;
  create policy members on users for select to kerbside_tenant
    using (exists (select from memberships where memberships.user_id = users.id));
  grant select (id, email, first_name, last_name, username, bio, image, is_email_verified, has_mfa, dashboard_version)
    on users to kerbside_tenant;
`;
