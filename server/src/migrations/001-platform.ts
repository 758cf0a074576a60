import { tenantTable } from './tenant-table';

export const platform = `
  -- Roles belong to the whole cluster, so another database may have made this one, even just now.
  do $$ begin
    if not exists (select from pg_roles where rolname = 'kerbside_tenant') then
      create role kerbside_tenant nologin;
    end if;
  exception when duplicate_object or unique_violation then null;
  end $$;
  do $$ begin
    set local role kerbside_tenant;
    set local role none;
  exception when insufficient_privilege then
    begin
      grant kerbside_tenant to current_user;
    exception when unique_violation then null;
    end;
  end $$;
  grant usage on schema public to kerbside_tenant;

  create function current_organisation_id() returns uuid language sql stable parallel safe
    return nullif(current_setting('kerbside.organisation_id', true), '')::uuid;

  create table organisations (
    id uuid primary key,
    name text not null,
    time_zone text not null,
    date_format text not null,
    currency text not null,
    country text,
    plan text not null,
    plan_ends_at timestamptz,
    vehicle_credits integer,
    is_demo boolean not null,
    created_at timestamptz not null
  );
  alter table organisations enable row level security;
  create policy tenant on organisations to kerbside_tenant using (id = current_organisation_id());
  grant select, update on organisations to kerbside_tenant;

  create table installation_secrets (name text primary key, value text not null);

  create unlogged table throttles (key text primary key, hits integer not null, resets_at timestamptz not null);

  ${tenantTable(
    'idempotency_keys',
    `caller_id uuid not null,
    key text not null,
    request_hash text not null,
    reply text,
    created_at timestamptz not null,
    primary key (organisation_id, caller_id, key)`,
  )}

  ${tenantTable(
    'files',
    `id uuid not null,
    purpose text not null,
    name text not null,
    mime_type text not null,
    size_bytes integer not null,
    created_by uuid,
    created_at timestamptz not null,
    primary key (organisation_id, id)`,
  )}
`;
