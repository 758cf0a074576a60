import { tenantTable } from './tenant-table';

export const contacts = `
  create extension if not exists pg_trgm;

  ${tenantTable(
    'contacts',
    `id uuid not null,
    name text not null,
    last_name text,
    company_name text,
    phone_number text,
    notify_email text,
    fax_number text,
    address text not null,
    address_1 text,
    address_2 text,
    address_3 text,
    postal_code text,
    city text,
    state text,
    country text,
    address_lat numeric,
    address_lng numeric,
    zone text,
    door text,
    time_window text,
    service_time integer,
    instructions text,
    account_number text,
    customer text,
    billing_address text,
    group_id uuid,
    notes text,
    -- Folded by the server, as the two engines disagree on case beyond ASCII.
    search_text text not null,
    created_at timestamptz not null,
    deleted_at timestamptz,
    primary key (organisation_id, id),
    foreign key (organisation_id, group_id) references groups on delete set null (group_id)`,
  )}
  create index contacts_by_name on contacts (organisation_id, lower(name), id) where deleted_at is null;
  create index contacts_by_text on contacts using gin (search_text gin_trgm_ops);

  -- Row-level security keeps LIKE from its index, so this filters by organisation itself.
  create function contacts_like(pattern text) returns setof uuid
  language plpgsql stable security definer
  set search_path = public, pg_temp set plan_cache_mode = force_custom_plan as $$ begin
    return query select id from contacts
      where search_text like pattern and organisation_id = current_organisation_id();
  end $$;
`;
