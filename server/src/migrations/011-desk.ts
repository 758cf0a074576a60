import { tenantTable } from './tenant-table';

const SEARCHED =
  `do_number address postal_code city deliver_to_collect_from last_name company_name notify_email
  phone_number tracking_number order_number invoice_number account_number customer zone`.split(/\s+/);

const textOf = (row: string) =>
  `concat_ws(chr(10), ${SEARCHED.map((column) => `${row}.${column}`).join(', ')})`;

const ownedByMember = 'foreign key (organisation_id, user_id) references memberships on delete cascade';

export const desk = `
  ${tenantTable(
    'job_table_layouts',
    `user_id uuid not null,
    columns jsonb not null,
    primary key (organisation_id, user_id),
    ${ownedByMember}`,
  )}

  ${tenantTable(
    'saved_views',
    `id uuid not null,
    user_id uuid not null,
    name text not null,
    screen text not null,
    search text not null,
    primary key (organisation_id, id),
    ${ownedByMember}`,
  )}
  create unique index on saved_views (organisation_id, user_id, lower(name));

  -- In the table's standard order, so that a day's first page costs the same however many jobs it has.
  drop index jobs_of_day;
  create index jobs_of_day on jobs (organisation_id, date, lower(do_number) collate "C", id) where deleted_at is null;

  -- Apart from jobs: an index there would be written again by every assignment and change of status.
  create extension if not exists pg_trgm;
  ${tenantTable(
    'job_search',
    `job_id uuid not null,
    text text not null,
    primary key (organisation_id, job_id),
    foreign key (organisation_id, job_id) references jobs on delete cascade`,
  )}
  insert into job_search select organisation_id, id, ${textOf('jobs')} from jobs;
  create index job_search_text on job_search using gin (text gin_trgm_ops);

  create function index_added_jobs() returns trigger language plpgsql as $$ begin
    insert into job_search select organisation_id, id, ${textOf('added')} from added;
    return null;
  end $$;
  create trigger index_added after insert on jobs referencing new table as added
    for each statement execute function index_added_jobs();

  create function index_changed_job() returns trigger language plpgsql as $$ begin
    update job_search set text = ${textOf('new')} where organisation_id = new.organisation_id and job_id = new.id;
    return null;
  end $$;
  create trigger index_changed after update of ${SEARCHED.join(', ')} on jobs
    for each row when (${textOf('old')} <> ${textOf('new')}) execute function index_changed_job();

  -- Row-level security keeps ILIKE from using an index, so this runs as its owner, with its own tenant filter.
  create function search_job_ids(pattern text) returns setof uuid
    language plpgsql stable security definer rows 20 set search_path = public, pg_temp as $$ begin
    return query execute 'select job_id from job_search where organisation_id = $1 and text ilike $2'
      using current_organisation_id(), pattern;
    return query execute 'select id from jobs where organisation_id = $1 and vehicle_id = any($2)'
      using current_organisation_id(),
        array(select id from vehicles where organisation_id = current_organisation_id() and name ilike pattern);
  end $$;
  revoke all on function search_job_ids from public;
  grant execute on function search_job_ids to kerbside_tenant;
`;
