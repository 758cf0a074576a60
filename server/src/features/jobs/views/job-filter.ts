import {
  JOB_STATUSES,
  JOB_TYPES,
  STATUS_GROUPS,
  type StatusGroup,
  statusGroup,
} from '@kerbside/domain/jobs/job-status';
import { type Expression, type SqlBool, sql } from 'kysely';
import { z } from 'zod';
import type { Actor } from '../../../platform/actor';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { dateSchema } from '../../../platform/http/date-schema';
import { commaList } from '../../../platform/http/paging';
import { idSchema } from '../../../platform/ids';
import { canSeeField, inScope } from '../job-access';

const text = z.string().trim().max(255);

/** The same in a query string and in a bulk action's body, so that an action reaches what the list showed. */
export const jobFilterSchema = z.object({
  date: dateSchema.optional(),
  type: z.enum(JOB_TYPES).optional(),
  status: commaList(z.enum(JOB_STATUSES)).optional().describe('Statuses, separated by commas'),
  status_group: commaList(z.enum(STATUS_GROUPS)).optional().describe('Status groups, separated by commas'),
  assign_to: text.optional().describe("A vehicle's name"),
  vehicle_id: z
    .union([idSchema, z.literal('none')])
    .optional()
    .describe("A vehicle's id, or none"),
  do_number: text.optional(),
  query: text
    .optional()
    .describe('Part of a D.O. No., address, recipient, email, vehicle, tracking No. or zone'),
  ids: commaList(idSchema).optional().describe('Ids, separated by commas'),
});
export type JobFilter = z.infer<typeof jobFilterSchema>;

const SEARCHED_FIELDS = [
  'do_number',
  'address',
  'postal_code',
  'city',
  'deliver_to_collect_from',
  'company_name',
  'notify_email',
  'phone_number',
  'assign_to',
  'tracking_number',
  'order_number',
  'zone',
];

const NAME_COLUMNS: Partial<Record<string, string>> = {
  assign_to: 'vehicles.name',
  group_name: 'groups.name',
  contractor_group_name: 'contractor_groups.name',
  driver_mobile_number: 'vehicles.mobile_number',
};

export const JOINED_FIELDS = Object.keys(NAME_COLUMNS);

/** Where `selectJobs` has a stored field. */
export const columnOf = (field: string) => sql.ref(NAME_COLUMNS[field] ?? `jobs.${field}`);

function inStatusGroups(groups: StatusGroup[]): Expression<SqlBool> {
  const statuses = (isAssigned: boolean) =>
    JOB_STATUSES.filter((status) => groups.includes(statusGroup(status, isAssigned)));
  return sql`jobs.status = any(case when jobs.vehicle_id is null then ${statuses(false)}::text[] else ${statuses(true)}::text[] end)`;
}

function matching(actor: Actor, query: string): Expression<SqlBool> {
  const pattern = `%${query.replace(/[\\%_]/g, '\\$&')}%`;
  const tests = SEARCHED_FIELDS.filter((field) => canSeeField(actor, field)).map(
    (field) => sql`${columnOf(field)} ilike ${pattern}`,
  );
  return sql`(${sql.join([sql`false`, ...tests], sql` or `)})`;
}

function conditions(actor: Actor, filter: JobFilter): Expression<SqlBool>[] {
  const { date, type, status, status_group, do_number, query, ids } = filter;
  const { assign_to, vehicle_id } = canSeeField(actor, 'assign_to') ? filter : ({} as JobFilter);
  return [
    date && sql<SqlBool>`jobs.date = ${date}`,
    type && sql<SqlBool>`jobs.type = ${type}`,
    status && sql<SqlBool>`jobs.status = any(${status}::text[])`,
    status_group && inStatusGroups(status_group),
    assign_to && sql<SqlBool>`lower(vehicles.name) = lower(${assign_to})`,
    vehicle_id === 'none' && sql<SqlBool>`jobs.vehicle_id is null`,
    vehicle_id && vehicle_id !== 'none' && sql<SqlBool>`jobs.vehicle_id = ${vehicle_id}`,
    do_number && sql<SqlBool>`jobs.do_number = ${do_number}`,
    query && matching(actor, query),
    ids && sql<SqlBool>`jobs.id = any(${ids}::uuid[])`,
  ].filter((condition) => typeof condition === 'object');
}

/** The undeleted jobs that an actor reaches and a filter matches. PostgreSQL drops the joins that go unused. */
export function selectJobs(tx: TenantTransaction, actor: Actor, filter: JobFilter) {
  return tx.db
    .selectFrom('jobs')
    .leftJoin('vehicles', (join) => join.on(joinedBy('vehicles', 'vehicle_id')))
    .leftJoin('groups', (join) => join.on(joinedBy('groups', 'group_id')))
    .leftJoin('contractor_groups', (join) => join.on(joinedBy('contractor_groups', 'contractor_group_id')))
    .where('jobs.deleted_at', 'is', null)
    .where((where) => where.and([inScope(actor), ...conditions(actor, filter)]));
}

function joinedBy(table: string, column: string): Expression<SqlBool> {
  return sql`${sql.table(table)}.organisation_id = jobs.organisation_id and ${sql.table(table)}.id = ${sql.ref(`jobs.${column}`)}`;
}
