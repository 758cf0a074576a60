import type { Template } from '@kerbside/domain/notifications/template';
import { type RawBuilder, type SqlBool, sql } from 'kysely';
import { anyOf } from '../../../platform/database/any-of';

/** Why the row of `jobs` failed or, while it waits for its pick-up, why that last did. */
export const reasonOfJob = sql<
  string | null
>`coalesce(jobs.reason, case when jobs.pick_up_stage = 'waiting' then (
  select reason from job_milestones where job_id = jobs.id and event = 'pick_up_failed' order by number desc limit 1
) end)`;

const isOneOf = (value: RawBuilder<unknown>, words: string[]) =>
  sql`lower(${value}) in (select lower(word) from unnest(${words}::text[]) word)`;

/** The condition on `jobs` for a template's filters. Words match in any case. */
export function passesFilters({
  type,
  group_ids,
  reasons,
  job_types,
  service_types,
  only_with_note,
}: Template) {
  const conditions = [
    sql`jobs.deleted_at is null`,
    type && sql`jobs.type = ${type}`,
    group_ids.length > 0 && sql`jobs.group_id = ${anyOf(group_ids)}`,
    job_types.length > 0 && isOneOf(sql`jobs.job_type`, job_types),
    service_types.length > 0 && isOneOf(sql`jobs.service_type`, service_types),
    reasons.length > 0 &&
      sql`(${isOneOf(reasonOfJob, reasons)}
        or exists (select from job_items where job_id = jobs.id and ${isOneOf(sql`reject_reason`, reasons)}))`,
    only_with_note && sql`exists (select from proofs where job_id = jobs.id and flag is null and note <> '')`,
  ];
  return sql<SqlBool>`(${sql.join(conditions.filter(Boolean), sql` and `)})`;
}
