import { RECORD_KINDS, RECORD_STATES, type RecordState } from '@kerbside/domain/connectors/connector';
import { type SqlBool, sql } from 'kysely';
import { z } from 'zod';
import { PROGRESS_STEPS } from '../../../integrations/connectors/adapter';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { ApiError, notFound } from '../../../platform/errors';
import { pageOf, pageQuerySchema, pageSchema } from '../../../platform/http/paging';
import { defineRoute } from '../../../platform/http/route';
import { message } from '../../../platform/messages';
import { textSchema } from '../../organisation/text-schemas';
import { announceToMembers } from '../../users/announce-to-members';
import { readConnection } from '../connections';
import { markRecords } from '../records';
import { byId, forIntegrators } from './schemas';

const jobSchema = z.object({ id: z.string(), do_number: z.string(), date: z.string() });
const recordSchema = z
  .object({
    id: z.string(),
    key: z.string().describe("An order's id in its service, or an invoice's here"),
    number: z.string().nullable(),
    state: z.enum(RECORD_STATES),
    reason: z.string().nullable(),
    reported: z.enum(PROGRESS_STEPS).nullable().describe('What the shop was last told'),
    is_queued: z.boolean(),
    job: jobSchema.nullable(),
    updated_at: z.string(),
  })
  .meta({ id: 'ConnectorRecord' });

const shownState = sql<RecordState>`case when write_problem is null then state else 'problem' end`;
const latestJob = sql<z.infer<typeof jobSchema> | null>`(
  select json_build_object('id', id, 'do_number', do_number, 'date', date) from jobs
  where tracking_token = connector_records.tracking_token and deleted_at is null order by attempt desc limit 1)`;

const readRecord = (tx: TenantTransaction, id: string) =>
  tx.db
    .selectFrom('connector_records')
    .select('state')
    .where('id', '=', id)
    .executeTakeFirstOrThrow(notFound);

export const recordRoutes = [
  defineRoute({
    ...forIntegrators,
    method: 'GET',
    url: '/connections/:id/records',
    operationId: 'listConnectorRecords',
    summary: 'List the orders that came in, or the invoices that went out, newest first',
    params: byId,
    query: pageQuerySchema.extend({
      kind: z.enum(RECORD_KINDS).default('order'),
      state: z.enum(RECORD_STATES).optional(),
      query: textSchema(100).optional().describe('Part of the number'),
    }),
    reply: pageSchema(recordSchema).extend({
      counts: z.partialRecord(z.enum(RECORD_STATES), z.number()).describe('Whatever the filter by state'),
    }),
    async handle(context) {
      const { kind, state, query, page, limit } = context.query;
      const { id } = await readConnection(context.tx, context.params.id);
      let matching = context.tx.db
        .selectFrom('connector_records')
        .where('connection_id', '=', id)
        .where('kind', '=', kind);
      if (query)
        matching = matching.where(sql<SqlBool>`strpos(lower(coalesce(number, key)), lower(${query})) > 0`);

      const tally = await matching
        .select([shownState.as('shown'), sql<number>`count(*)::int`.as('count')])
        .groupBy('shown')
        .execute();
      const found = await (state ? matching.where(shownState, '=', state) : matching)
        .select(['id', 'key', 'number', 'updated_at', shownState.as('state'), latestJob.as('job')])
        .select(sql<string | null>`coalesce(write_problem, reason)`.as('reason'))
        .select(sql<(typeof PROGRESS_STEPS)[number] | null>`written ->> 'step'`.as('reported'))
        .select(sql<boolean>`reads_due + writes_due > 0`.as('is_queued'))
        .orderBy('id', 'desc')
        .limit(limit)
        .offset((page - 1) * limit)
        .execute();
      const rows = found.map((row) => ({ ...row, updated_at: row.updated_at.toISOString() }));
      const counts = Object.fromEntries(tally.map(({ shown, count }) => [shown, count]));
      const total = state ? (counts[state] ?? 0) : tally.reduce((sum, { count }) => sum + count, 0);
      return { ...pageOf({ rows, total }, context), counts };
    },
  }),

  defineRoute({
    ...forIntegrators,
    method: 'POST',
    url: '/connector_records/:id/retry',
    operationId: 'retryConnectorRecord',
    summary: 'Read an order again, or send again what was refused',
    params: byId,
    async handle({ tx, caller, params: { id } }) {
      await readRecord(tx, id);
      if (caller.organisation.isDemo) throw new ApiError('conflict', message('connectors.unavailable.demo'));
      await markRecords(tx, 'reads_due', sql`id = ${id} and kind = 'order'`);
      await markRecords(
        tx,
        'writes_due',
        sql`id = ${id} and (kind = 'invoice' or write_problem is not null)`,
      );
    },
  }),

  defineRoute({
    ...forIntegrators,
    method: 'POST',
    url: '/connector_records/:id/dismiss',
    operationId: 'dismissConnectorRecord',
    summary: 'Stop listing it as a problem, until it next changes',
    params: byId,
    async handle({ tx, params: { id } }) {
      await readRecord(tx, id);
      await tx.db
        .updateTable('connector_records')
        .set({
          state: sql`case when applied is not null or written ->> 'invoice' is not null then 'done' else 'skipped' end`,
          reason: sql`coalesce(write_problem, reason)`,
          write_problem: null,
        })
        .where('id', '=', id)
        .where(shownState, '=', 'problem')
        .execute();
      announceToMembers(tx, 'Connection');
    },
  }),
];
