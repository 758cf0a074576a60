import { tenantTable } from './tenant-table';

export const webhooks = `
  ${tenantTable(
    'webhook_endpoints',
    `id uuid not null,
    source text not null,
    user_id uuid,
    url text,
    triggers text[] not null,
    version text not null,
    content_type text not null,
    username text,
    sealed_secrets text not null,
    -- Earlier history is never sent.
    active_since timestamptz not null,
    gone_at timestamptz,
    primary key (organisation_id, id),
    unique nulls not distinct (organisation_id, source, user_id),
    foreign key (organisation_id, user_id) references memberships on delete cascade`,
  )}

  ${tenantTable(
    'webhook_deliveries',
    `id uuid not null,
    endpoint_id uuid not null,
    source text not null,
    lane text not null,
    url text not null,
    job_id uuid,
    number integer not null,
    event text not null,
    do_number text not null,
    body text not null,
    stage text not null,
    -- When to try it; while it is being sent, when to take its sender for dead.
    due_at timestamptz not null,
    tries integer not null,
    tried_at timestamptz,
    response_status smallint,
    message text,
    created_at timestamptz not null,
    primary key (organisation_id, id),
    foreign key (organisation_id, endpoint_id) references webhook_endpoints on delete cascade,
    foreign key (organisation_id, job_id) references jobs on delete cascade`,
  )}
  create index on webhook_deliveries (organisation_id, job_id);
  create index on webhook_deliveries (organisation_id, endpoint_id, id);
  create index on webhook_deliveries (organisation_id, created_at);
  create index on webhook_deliveries (organisation_id, lane, due_at, id) where stage in ('queued', 'sending');
  create index on webhook_deliveries (organisation_id, due_at) where stage in ('queued', 'sending');
  create index on webhook_deliveries (organisation_id, lane) where stage = 'sending';

  ${tenantTable(
    'webhook_cursors',
    `job_id uuid not null,
    number integer not null,
    primary key (organisation_id, job_id),
    foreign key (organisation_id, job_id) references jobs on delete cascade`,
  )}

  ${tenantTable('webhook_alarms', 'rings_at timestamptz not null, primary key (organisation_id)')}
`;
