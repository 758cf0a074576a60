import { tenantTable } from './tenant-table';

export const connectors = `
  ${tenantTable(
    'connections',
    `id uuid not null,
    service text not null,
    -- A shop's address, or a company's id.
    account text not null,
    name text not null,
    -- An uninstalled one stays, so that installing it again makes no job twice.
    status text not null,
    secrets text,
    settings jsonb not null,
    group_id uuid,
    -- An order placed before this makes no job.
    starts_at timestamptz not null,
    has_webhooks boolean not null default false,

    caught_up_to timestamptz not null,
    catch_up_at timestamptz not null,
    -- Set while a catch-up is between two pages.
    catch_up_started_at timestamptz,
    catch_up_page text,
    checked_at timestamptz,

    -- A worker has it until then.
    busy_until timestamptz,
    -- The service is being left alone until then.
    paused_until timestamptz,
    failures integer not null default 0,
    problem text,
    created_at timestamptz not null,
    primary key (organisation_id, id),
    unique (organisation_id, service, account),
    foreign key (organisation_id, group_id) references groups`,
  )}
  create index connections_by_account on connections (service, account);

  ${tenantTable(
    'connector_records',
    `id uuid not null,
    connection_id uuid not null,
    kind text not null,
    -- An order's id in the service, or the id of an invoice of ours.
    key text not null,
    number text,
    state text not null,
    reason text,
    -- Each event adds one, and a worker takes away those that it saw before it began.
    reads_due integer not null default 0,
    writes_due integer not null default 0,
    tries integer not null default 0,
    version text,
    -- Of its job's chain of attempts.
    tracking_token text,
    -- A digest of each field as the job last took it, and the order's stage then.
    applied jsonb,
    -- What the service has been told, and why it refused the latest.
    written jsonb not null default '{}',
    write_problem text,
    updated_at timestamptz not null,
    primary key (organisation_id, id),
    unique (organisation_id, connection_id, kind, key),
    foreign key (organisation_id, connection_id) references connections on delete cascade`,
  )}
  create index connector_records_due on connector_records (organisation_id, connection_id)
    where reads_due + writes_due > 0;
  create index connector_records_of_job on connector_records (organisation_id, tracking_token);

  ${tenantTable(
    'connector_waitlist',
    `service text not null,
    created_at timestamptz not null,
    primary key (organisation_id, service)`,
  )}
`;
