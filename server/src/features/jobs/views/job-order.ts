import { isNumeric } from '@kerbside/domain/fields/field';
import { ALL_JOB_FIELDS, SORTABLE_JOB_FIELDS } from '@kerbside/domain/jobs/job-fields';
import { JOB_STATUSES } from '@kerbside/domain/jobs/job-status';
import { type RawBuilder, sql } from 'kysely';
import { z } from 'zod';
import type { Actor } from '../../../platform/actor';
import { commaList } from '../../../platform/http/paging';
import { message } from '../../../platform/messages';
import { canSeeField } from '../job-access';
import { columnOf } from './job-columns';

type SortField = (typeof SORTABLE_JOB_FIELDS)[number];

const MAX_SORT_FIELDS = 5;
const fieldOf = (key: string) => key.replace(/^-/, '') as SortField;

export const jobSortSchema = commaList(
  z.string().refine((key) => SORTABLE_JOB_FIELDS.includes(fieldOf(key)), {
    error: ({ input }) => message('jobs.unsortable', { field: String(input).slice(0, 40) }),
  }),
  MAX_SORT_FIELDS,
).describe('Fields, separated by commas; a leading - sorts descending');

function sortValues(name: SortField): RawBuilder<unknown>[] {
  if (name === 'time_window') return [sql`jobs.window_from`, sql`jobs.window_to`];
  if (name === 'status')
    return [
      sql`array_position(${[...JOB_STATUSES]}::text[], jobs.status)`,
      sql`(jobs.vehicle_id is not null)`,
    ];
  const field = ALL_JOB_FIELDS[name];
  const isText = !isNumeric(field) && !['date', 'instant', 'boolean', 'list'].includes(field.type);
  // One collation, so that both engines give one order.
  return [isText ? sql`lower(${columnOf(name)}::text) collate "C"` : columnOf(name)];
}

/** The id breaks ties, so that pages neither overlap nor skip. */
export function jobOrder(actor: Actor, sort: string[] = []): RawBuilder<unknown> {
  const terms = sort
    .filter((key) => canSeeField(actor, fieldOf(key)))
    .flatMap((key) =>
      sortValues(fieldOf(key)).map(
        (value) => sql`${value} ${sql.raw(key.startsWith('-') ? 'desc' : 'asc')} nulls last`,
      ),
    );
  return sql`${sql.join([...terms, sql`jobs.id`])}`;
}
