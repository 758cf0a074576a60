import { OPT_OUT_SOURCES } from '@kerbside/domain/notifications/message-states';
import { type SqlBool, sql } from 'kysely';
import { z } from 'zod';
import { recordAudit } from '../../../platform/audit/record-audit';
import { notFound } from '../../../platform/errors';
import { pageOf, pageQuerySchema, pageSchema } from '../../../platform/http/paging';
import { defineRoute } from '../../../platform/http/route';
import { idSchema } from '../../../platform/ids';
import { textSchema } from '../../organisation/text-schemas';
import { checkAddress } from '../addresses';
import { addressSchema, forAdministrators } from '../route-kinds';
import { optIn, optOut } from './opt-outs';

const url = '/settings/opt_outs';
const optOutSchema = z
  .object({
    id: z.string(),
    address: z.string(),
    source: z.enum(OPT_OUT_SOURCES),
    created_at: z.iso.datetime(),
  })
  .meta({ id: 'OptOut' });

export const optOutRoutes = [
  defineRoute({
    ...forAdministrators,
    method: 'GET',
    url,
    operationId: 'listOptOuts',
    summary: 'List the addresses that get no messages, newest first',
    query: pageQuerySchema.extend({ query: textSchema(100).optional().describe('Part of the address') }),
    reply: pageSchema(optOutSchema),
    async handle(context) {
      const { query = '', page, limit } = context.query;
      const matching = context.tx.db
        .selectFrom('opt_outs')
        .where(sql<SqlBool>`strpos(address, lower(${query})) > 0`);
      const rows = await matching
        .selectAll()
        .orderBy('id', 'desc')
        .limit(limit)
        .offset((page - 1) * limit)
        .execute();
      const { total } = await matching
        .select(sql<number>`count(*)::int`.as('total'))
        .executeTakeFirstOrThrow();
      return pageOf(
        { rows: rows.map((row) => ({ ...row, created_at: row.created_at.toISOString() })), total },
        context,
      );
    },
  }),

  defineRoute({
    ...forAdministrators,
    method: 'POST',
    url,
    operationId: 'addOptOut',
    summary: 'Send nothing more to an e-mail address or a phone number',
    body: z.object({ data: z.object({ address: addressSchema }) }),
    async handle({ tx, caller, body: { data } }) {
      const channel = /[@a-z]/i.test(data.address) ? 'email' : 'sms';
      const address = checkAddress(channel, 'address', data.address, caller.organisation.country);
      await optOut(tx, address, 'staff');
      await recordAudit(tx, caller, { action: 'opt_out.added', subject: address });
    },
  }),

  defineRoute({
    ...forAdministrators,
    method: 'DELETE',
    url: `${url}/:id`,
    operationId: 'removeOptOut',
    summary: 'Send to an address again',
    params: z.object({ id: idSchema }),
    async handle({ tx, caller, params: { id } }) {
      const { address } = await tx.db
        .selectFrom('opt_outs')
        .select('address')
        .where('id', '=', id)
        .executeTakeFirstOrThrow(notFound);
      await optIn(tx, address);
      await recordAudit(tx, caller, { action: 'opt_out.removed', subject: address });
    },
  }),
];
