type Rights = 'select, insert, update, delete' | 'select, insert';

/**
 * Creates a table that belongs to an organisation, with its column, policy and grants. Released migrations
 * call this, so what it writes must never change. A key to another such table includes `organisation_id`.
 */
export function tenantTable(
  name: string,
  columns: string,
  rights: Rights = 'select, insert, update, delete',
): string {
  return `
    create table ${name} (
      organisation_id uuid not null default current_organisation_id() references organisations on delete cascade,
      ${columns}
    );
    alter table ${name} enable row level security;
    create policy tenant on ${name} to kerbside_tenant using (organisation_id = current_organisation_id());
    grant ${rights} on ${name} to kerbside_tenant;
  `;
}

/** A table whose rows features can add and read, but never change or remove. */
export function appendOnlyTable(name: string, columns: string): string {
  return tenantTable(name, columns, 'select, insert');
}
