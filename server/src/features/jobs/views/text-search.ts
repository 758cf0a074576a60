import { type Expression, type SqlBool, sql } from 'kysely';
import type { Actor } from '../../../platform/actor';
import { canSeeField } from '../job-access';
import type { JobFilter } from './filter-schema';
import { columnOf } from './job-columns';

/** What `query` looks in, besides the vehicle's name. The `job_search` table holds the same, joined into one text. */
export const SEARCHED_FIELDS = [
  'do_number',
  'address',
  'postal_code',
  'city',
  'deliver_to_collect_from',
  'last_name',
  'company_name',
  'notify_email',
  'phone_number',
  'tracking_number',
  'order_number',
  'invoice_number',
  'account_number',
  'customer',
  'zone',
];

const INDEXED_FIELDS = [...SEARCHED_FIELDS, 'assign_to'];

const HAS_TRIGRAM = /[\p{L}\p{N}]{3}/u;

export const containing = (text: string) => `%${text.replace(/[\\%_]/g, '\\$&')}%`;

/** One day, or named jobs, are found sooner by their own indexes than among every date's matches. */
function usesIndex(text: string, { date, ids, do_number, do_numbers }: JobFilter): boolean {
  return HAS_TRIGRAM.test(text) && !(date || ids || do_number || do_numbers);
}

/** The index only proposes jobs. Each is then tested on these fields, so that any other, hidden or not, finds nothing. */
function hasText(fields: string[], text: string, filter: JobFilter): Expression<SqlBool> {
  const pattern = containing(text);
  const tests = fields.map((field) => sql`${columnOf(field)} ilike ${pattern}`);
  // Bare, the planner takes these to match almost nothing, and reads every job before it asks the index.
  const test = sql<SqlBool>`case when ${sql.join(tests, sql` or `)} then true else false end`;
  return fields.every((field) => INDEXED_FIELDS.includes(field)) && usesIndex(text, filter)
    ? sql`(jobs.id in (select search_job_ids(${pattern})) and ${test})`
    : test;
}

export const matchesField = (field: string, text: string, filter: JobFilter) =>
  hasText([field], text, filter);

export function matchesQuery(actor: Actor, text: string, filter: JobFilter): Expression<SqlBool> {
  return hasText(
    INDEXED_FIELDS.filter((field) => canSeeField(actor, field)),
    text,
    filter,
  );
}
