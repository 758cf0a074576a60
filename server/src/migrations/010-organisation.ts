import { tenantTable } from './tenant-table';

export const organisation = `
  alter table organisations
    add column address text,
    add column carrier text,
    add column distance_unit text not null default 'km',
    add column weight_unit text not null default 'kg',
    add column password_strength text not null default 'standard',
    add column logo_file_id uuid,
    add column non_working_weekdays integer[] not null default '{}',
    add column non_working_dates text[] not null default '{}';

  alter table groups
    add column logo_file_id uuid,
    -- Null follows the organisation's.
    add column date_format text,
    add column import_columns jsonb not null default '[]',
    add column do_auto boolean not null default false,
    add column do_prefix text not null default '',
    add column do_digits integer not null default 6,
    add column do_start integer not null default 1,
    add column tracking_branded boolean not null default false,
    add column tracking_phone text,
    add column tracking_email text,
    add column tracking_message text;

  alter table api_keys add column key_ending text, add column issued_by uuid;

  ${tenantTable(
    'invitations',
    `id uuid not null,
    email text not null check (email = lower(email)),
    name text not null,
    role text not null,
    grants jsonb not null,
    group_ids uuid[] not null,
    contractor_group_ids uuid[] not null,
    hidden_fields text[] not null,
    invited_by text not null,
    issued_by uuid not null,
    -- Its link is signed over this, so sending it again ends the earlier link.
    generation integer not null,
    delivery text not null,
    expires_at timestamptz not null,
    created_at timestamptz not null,
    primary key (organisation_id, id),
    unique (organisation_id, email)`,
  )}
`;
