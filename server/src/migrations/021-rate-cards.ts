import { tenantTable } from './tenant-table';

const ruleTable = (table: string, columns: string) => `
  ${tenantTable(
    table,
    `id uuid not null,
    name text not null,
    -- Raised by every change, so that an editor cannot overwrite one that it has not seen.
    version integer not null,
    ${columns},
    created_at timestamptz not null,
    updated_at timestamptz not null,
    updated_by text not null,
    primary key (organisation_id, id)`,
  )}
  create unique index on ${table} (organisation_id, lower(name));
`;

export const rateCards = `
  ${ruleTable('lookup_tables', 'based_on text not null, "values" jsonb not null, other_value numeric')}

  ${ruleTable(
    'price_modifiers',
    `granularity text not null,
    calculation text not null,
    value numeric,
    lookup_table_id uuid,
    tags text[] not null,
    measure jsonb,
    range jsonb,
    foreign key (organisation_id, lookup_table_id) references lookup_tables`,
  )}

  ${ruleTable(
    'rate_cards',
    `item_type text,
    calculation text not null,
    base_price numeric,
    scale jsonb,
    minimum_charge numeric,
    failed_percent numeric not null,
    cod jsonb,
    modifier_ids uuid[] not null,
    -- The groups whose jobs it prices when they have no card of their own.
    group_ids uuid[] not null`,
  )}

  ${tenantTable(
    'job_prices',
    `job_id uuid not null,
    -- Chosen for this job, in place of its group's default.
    attached_card_id uuid,
    -- The rest is worked out, and written again whenever the job or its card changes.
    rate_card_id uuid,
    calculation_status text not null,
    amount numeric,
    lines jsonb,
    reason jsonb,
    primary key (organisation_id, job_id),
    foreign key (organisation_id, job_id) references jobs on delete cascade`,
  )}
  create index on job_prices (organisation_id, attached_card_id) where attached_card_id is not null;

  -- There while a change of rates has yet to reach every job.
  ${tenantTable('repricings', 'run_id uuid not null, primary key (organisation_id)')}
`;
