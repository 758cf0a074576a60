import { appendOnlyTable, tenantTable } from './tenant-table';

export const customer = `
  alter table groups add column returns_enabled boolean not null default false;
  create index jobs_tracking_number on jobs (organisation_id, tracking_number) where tracking_number is not null;

  ${appendOnlyTable(
    'job_ratings',
    `job_id uuid not null,
    goods_service_rating smallint not null,
    driver_rating smallint,
    customer_feedback text,
    created_at timestamptz not null,
    primary key (organisation_id, job_id),
    foreign key (organisation_id, job_id) references jobs on delete cascade`,
  )}

  ${tenantTable(
    'signing_requests',
    `id uuid not null,
    job_id uuid not null,
    vehicle_id uuid not null,
    expires_at timestamptz not null,
    times_sent smallint not null default 0,
    signed_at timestamptz,
    signature jsonb,
    primary key (organisation_id, id),
    foreign key (organisation_id, job_id) references jobs on delete cascade`,
  )}
  create index on signing_requests (organisation_id, job_id);

  ${appendOnlyTable(
    'job_returns',
    `job_id uuid not null,
    collection_id uuid,
    reason text not null,
    created_at timestamptz not null,
    primary key (organisation_id, job_id),
    foreign key (organisation_id, job_id) references jobs on delete cascade,
    foreign key (organisation_id, collection_id) references jobs on delete set null (collection_id)`,
  )}
  create index on job_returns (organisation_id, collection_id);
`;
