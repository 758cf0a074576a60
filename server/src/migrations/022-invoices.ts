import { appendOnlyTable, tenantTable } from './tenant-table';

export const invoices = `
  create index jobs_proved on jobs (organisation_id, pod_at) where pod_at is not null;

  ${tenantTable(
    'invoice_clients',
    `group_id uuid not null,
    details jsonb not null,
    primary key (organisation_id, group_id),
    foreign key (organisation_id, group_id) references groups on delete cascade`,
  )}

  ${tenantTable(
    'invoices',
    `id uuid not null,
    group_id uuid,
    status text not null,
    name text not null,
    notes text,
    -- A period's draft takes in the period's other jobs when it is priced again; a selection's does not.
    is_period boolean not null,
    period_from date not null,
    period_to date not null,
    seller jsonb not null,
    client jsonb not null,
    currency text not null,
    job_count integer not null,
    charges jsonb not null,
    period_prices jsonb not null,
    -- As they were when it was priced, with their modifiers and tables.
    cards jsonb not null,
    priced_at timestamptz not null,
    subtotal numeric not null,
    tax_name text not null,
    tax_percent numeric not null,
    tax numeric not null,
    total numeric not null,
    terms_days integer not null,
    prefix text,
    sequence integer,
    number text,
    issue_date date,
    due_date date,
    paid_date date,
    payment_reference text,
    void_reason text,
    created_by text not null,
    created_at timestamptz not null,
    primary key (organisation_id, id),
    unique (organisation_id, prefix, sequence),
    unique (organisation_id, number),
    check ((status = 'draft') = (number is null)),
    check (total = subtotal + tax),
    foreign key (organisation_id, group_id) references groups`,
  )}
  create index on invoices (organisation_id, group_id);
  create policy only_drafts_go on invoices as restrictive for delete to kerbside_tenant using (status = 'draft');

  create function keep_issued_invoice() returns trigger language plpgsql as $$
  declare may_change text[] := '{status, paid_date, payment_reference, void_reason}';
  begin
    if to_jsonb(new) - may_change <> to_jsonb(old) - may_change then
      raise exception 'an issued invoice never changes';
    end if;
    return new;
  end $$;
  create trigger keep_issued before update on invoices
    for each row when (old.status <> 'draft') execute function keep_issued_invoice();

  ${appendOnlyTable(
    'invoice_jobs',
    `invoice_id uuid not null,
    -- From 1, in the order of proof.
    position integer not null,
    -- Not a key: the invoice outlives a job that retention removes, so it keeps what it needs of it.
    job_id uuid not null,
    -- False once the invoice has let the job go, which may then be invoiced again.
    is_live boolean not null,
    do_number text not null,
    type text not null,
    status text not null,
    proof_date date not null,
    card_id uuid not null,
    lines jsonb not null,
    amount numeric not null,
    primary key (organisation_id, invoice_id, position),
    foreign key (organisation_id, invoice_id) references invoices on delete cascade`,
  )}
  create unique index invoice_jobs_live on invoice_jobs (organisation_id, job_id) where is_live;
  grant update (is_live), delete on invoice_jobs to kerbside_tenant;
  create policy only_drafts_lose_jobs on invoice_jobs as restrictive for delete to kerbside_tenant
    using (invoice_id in (select id from invoices where status = 'draft'));

  ${appendOnlyTable(
    'credit_notes',
    `id uuid not null,
    invoice_id uuid not null,
    prefix text not null,
    sequence integer not null,
    number text not null,
    issue_date date not null,
    reason text not null,
    subtotal numeric not null check (subtotal > 0),
    tax numeric not null,
    total numeric not null,
    frees_jobs boolean not null,
    created_by text not null,
    created_at timestamptz not null,
    primary key (organisation_id, id),
    unique (organisation_id, prefix, sequence),
    unique (organisation_id, number),
    check (total = subtotal + tax),
    foreign key (organisation_id, invoice_id) references invoices on delete cascade`,
  )}
  create index on credit_notes (organisation_id, invoice_id);

  ${tenantTable(
    'invoice_mails',
    `id uuid not null,
    invoice_id uuid not null,
    -- Set when it carries one of the invoice's credit notes instead.
    credit_note_id uuid,
    address text not null,
    status text not null,
    detail text,
    created_by text not null,
    created_at timestamptz not null,
    primary key (organisation_id, id),
    foreign key (organisation_id, invoice_id) references invoices on delete cascade,
    foreign key (organisation_id, credit_note_id) references credit_notes on delete cascade`,
  )}
  create index on invoice_mails (organisation_id, invoice_id);
`;
