import { tenantTable } from './tenant-table';

export const notifications = `
  ${tenantTable(
    'notification_templates',
    `id uuid not null,
    content jsonb not null,
    -- Null while it is off. It is sent for nothing that came before.
    enabled_at timestamptz,
    primary key (organisation_id, id)`,
  )}

  ${tenantTable(
    'messages',
    `id uuid not null,
    channel text not null,
    address text not null,
    -- What the log calls it.
    name text not null,
    sender text not null,
    subject text,
    body text not null,
    extras jsonb not null,

    job_id uuid,
    -- The job's, when this was written.
    job_date date,
    topic text,
    -- The template or the setting that it came from.
    rule text,
    -- One address is told once of each.
    occasion text,
    sending_window jsonb,
    expires_at timestamptz,

    status text not null,
    reason text,
    detail text,
    tries integer not null,
    send_at timestamptz not null,
    -- Set from the moment that it is handed over, unless it was certainly not taken.
    sent_at timestamptz,
    provider text,
    provider_id text,
    resent_at timestamptz,
    created_at timestamptz not null,
    primary key (organisation_id, id),
    foreign key (organisation_id, job_id) references jobs on delete cascade`,
  )}
  create unique index messages_of_job on messages (organisation_id, job_id, rule, occasion, channel, address);
  create unique index messages_of_no_job on messages (organisation_id, rule, occasion, channel, address)
    where job_id is null;
  create index messages_under_way on messages (organisation_id, channel, send_at)
    where status in ('queued', 'sending');
  create index messages_by_age on messages (organisation_id, channel, created_at);
  create index messages_sent on messages (organisation_id, sent_at) where sent_at is not null;
  create index messages_at_provider on messages (organisation_id, provider_id) where provider_id is not null;

  ${tenantTable(
    'message_channels',
    `channel text not null,
    -- A worker is sending, or the gateway is being left alone, until then.
    busy_until timestamptz,
    failures integer not null default 0,
    problem text,
    primary key (organisation_id, channel)`,
  )}

  ${tenantTable(
    'opt_outs',
    `id uuid not null,
    address text not null,
    source text not null,
    created_at timestamptz not null,
    primary key (organisation_id, id),
    unique (organisation_id, address)`,
  )}

  ${tenantTable(
    'member_mobiles',
    `user_id uuid not null,
    -- Confirmed.
    number text,
    pending_number text,
    code_signature text,
    code_expires_at timestamptz,
    guesses integer not null default 0,
    primary key (organisation_id, user_id),
    unique (organisation_id, number),
    foreign key (organisation_id, user_id) references memberships (organisation_id, user_id) on delete cascade`,
  )}
`;
