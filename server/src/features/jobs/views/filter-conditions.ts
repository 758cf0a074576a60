import { ITEM_FILTERS, TEXT_FILTERS } from '@kerbside/domain/job-views/job-filters';
import { ITEM_FIELDS } from '@kerbside/domain/jobs/item-fields';
import { JOB_STATUSES, type StatusGroup, statusGroup } from '@kerbside/domain/jobs/job-status';
import { type Expression, type SqlBool, sql } from 'kysely';
import type { Actor } from '../../../platform/actor';
import { anyOf, anyText } from '../../../platform/database/any-of';
import { figureConditions } from '../figures/figure-conditions';
import { canSeeField } from '../job-access';
import type { JobFilter } from './filter-schema';
import { columnOf } from './job-columns';
import { latenessOf } from './lateness';
import { containing, matchesField, matchesQuery } from './text-search';

type Condition = Expression<SqlBool>;
type ItemField = keyof typeof ITEM_FIELDS;

const ITEM_REASONS = ['reject_reason', 'follow_up_reason', 'rework_reason'] as const;

const GEOCODING_STATE = sql`case
  when jobs.address_lat is not null then 'located'
  when jobs.geocoding_status in ('not_found', 'ambiguous') then 'failed'
  when jobs.geocoded_lat is not null then 'located'
  else 'waiting' end`;

const among = (value: Expression<unknown>, values: readonly string[] = []): Condition | false =>
  values.length > 0 && sql<SqlBool>`${value} = ${anyText(values)}`;

const inAnyCase = (value: Expression<unknown>, values: string[] = []): Condition | false =>
  values.length > 0 && sql<SqlBool>`lower(${value}) = any(array(select lower(unnest(${values}::text[]))))`;

function refersTo(column: string, id: string | undefined): Condition | false {
  if (id === 'none') return sql<SqlBool>`${columnOf(column)} is null`;
  return !!id && sql<SqlBool>`${columnOf(column)} = ${id}`;
}

function between(column: string, { from, to }: NonNullable<JobFilter['dates']> = {}) {
  return [
    !!from && sql<SqlBool>`${columnOf(column)} >= ${from}`,
    !!to && sql<SqlBool>`${columnOf(column)} <= ${to}`,
  ];
}

function inStatusGroups(groups: StatusGroup[] = []): Condition | false {
  const statuses = (isAssigned: boolean) =>
    JOB_STATUSES.filter((status) => groups.includes(statusGroup(status, isAssigned)));
  return (
    groups.length > 0 &&
    sql<SqlBool>`jobs.status = any(case when jobs.vehicle_id is null then ${statuses(false)}::text[] else ${statuses(true)}::text[] end)`
  );
}

const hasItem = (test: Expression<unknown>) => sql<SqlBool>`exists (
  select from job_items where job_items.organisation_id = jobs.organisation_id and job_items.job_id = jobs.id and (${test})
)`;

function itemConditions(actor: Actor, filter: JobFilter): (Condition | false)[] {
  if (!canSeeField(actor, 'items')) return [];
  const sees = (name: ItemField) => canSeeField(actor, `items.${name}`, ITEM_FIELDS[name]);
  const column = (name: ItemField) => sql.ref(`job_items.${name}`);

  const parts = ITEM_FILTERS.map((key) => {
    const name = key.replace('item_', '') as ItemField;
    const text = filter[key];
    const value = name === 'serial_numbers' ? sql`array_to_string(${column(name)}, chr(10))` : column(name);
    return !!text && sees(name) && hasItem(sql`${value} ilike ${containing(text)}`);
  });
  const reasons = ITEM_REASONS.filter(sees).flatMap(
    (name) => inAnyCase(column(name), filter.item_reasons) || [],
  );
  return [...parts, reasons.length > 0 && hasItem(sql.join(reasons, sql` or `))];
}

/** A job's serial numbers are kept on its proof and its items. */
function hasSerialNumber(actor: Actor, text: string): Condition {
  const onProof = sql<SqlBool>`exists (
    select from proofs where proofs.organisation_id = jobs.organisation_id and proofs.job_id = jobs.id
    and proofs.flag is null and proofs.serial_number ilike ${containing(text)}
  )`;
  const onItem = itemConditions(actor, { item_serial_numbers: text }).find(Boolean);
  return onItem ? sql<SqlBool>`(${onProof} or ${onItem})` : onProof;
}

function textConditions(actor: Actor, filter: JobFilter): (Condition | false)[] {
  return TEXT_FILTERS.map((field) => {
    const text = filter[field];
    if (!text || !canSeeField(actor, field)) return false;
    return field === 'serial_number' ? hasSerialNumber(actor, text) : matchesField(field, text, filter);
  });
}

/**
 * A filter as SQL. One on a field that the actor cannot see is passed over, so that it tells them nothing. An
 * empty list is an unused filter, but for `ids` and `do_numbers`, where it names no job.
 */
export function filterConditions(actor: Actor, filter: JobFilter, now: Date): Condition[] {
  const { date, type, do_number, do_numbers, query, ids, tags, late } = filter;
  const on = (field: string, ...conditions: (Condition | false)[]) =>
    canSeeField(actor, field) ? conditions : [];
  const named = (field: string, rows: { name: string }[] = []) =>
    inAnyCase(
      columnOf(field),
      rows.map(({ name }) => name),
    );

  return [
    !!date && sql<SqlBool>`jobs.date = ${date}`,
    ...between('date', filter.dates),
    ...on('start_date', ...between('start_date', filter.start_dates)),
    !!type && sql<SqlBool>`jobs.type = ${type}`,
    among(columnOf('status'), filter.status),
    among(columnOf('status'), filter.statuses),
    inStatusGroups(filter.status_group),
    ...on(
      'assign_to',
      inAnyCase(columnOf('assign_to'), filter.assign_to ? [filter.assign_to] : []),
      named('assign_to', filter.vehicles),
      refersTo('vehicle_id', filter.vehicle_id),
    ),
    ...on('group_name', named('group_name', filter.groups), refersTo('group_id', filter.group_id)),
    ...on('contractor_group_name', refersTo('contractor_group_id', filter.contractor_group_id)),
    ...on('reason', inAnyCase(columnOf('reason'), filter.reasons)),
    ...on(
      'tags',
      !!tags?.length &&
        sql<SqlBool>`array(select lower(unnest(jobs.tags))) @> array(select lower(unnest(${tags}::text[])))`,
    ),
    ...on('address_lat', among(GEOCODING_STATE, filter.geocoding)),
    late !== undefined && sql<SqlBool>`(${latenessOf(actor, now)} is not null) = ${late}`,
    !!do_number && sql<SqlBool>`jobs.do_number = ${do_number}`,
    !!do_numbers && sql<SqlBool>`jobs.do_number = ${anyText(do_numbers)}`,
    !!ids && sql<SqlBool>`jobs.id = ${anyOf(ids)}`,
    !!query && matchesQuery(actor, query, filter),
    ...(filter.figure ? figureConditions({ actor, now }, filter.figure) : []),
    ...textConditions(actor, filter),
    ...itemConditions(actor, filter),
  ].filter((condition) => condition !== false);
}
