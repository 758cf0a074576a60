import { tenantTable } from './tenant-table';

export const upkeep = `
  ${tenantTable(
    'daily_runs',
    `chore text not null,
    -- Local dates. Its work is under way while they differ.
    started_date date not null,
    finished_date date not null,
    cursor text,
    primary key (organisation_id, chore)`,
  )}

  ${tenantTable(
    'job_number_counters',
    `prefix text not null,
    last_number bigint not null,
    primary key (organisation_id, prefix)`,
  )}
  create index jobs_deleted_numbers on jobs (organisation_id, do_number) where deleted_at is not null;

  -- Retention erases what a flagged action said.
  grant update (content) on driver_actions to kerbside_tenant;
  create index driver_actions_kept on driver_actions (organisation_id, received_at) where content is not null;
`;
