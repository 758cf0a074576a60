import { addDays } from '@kerbside/domain/dates/calendar-date';
import {
  CHANNELS,
  MAX_RESENT_AT_ONCE,
  MESSAGE_STATUSES,
} from '@kerbside/domain/notifications/message-states';
import { type SqlBool, sql } from 'kysely';
import { z } from 'zod';
import { anyOf } from '../../../platform/database/any-of';
import { dateSchema } from '../../../platform/http/date-schema';
import { pageOf, pageQuerySchema, pageSchema } from '../../../platform/http/paging';
import { defineRoute } from '../../../platform/http/route';
import { idSchema } from '../../../platform/ids';
import { textSchema } from '../../organisation/text-schemas';
import { queueMessages } from '../outbox/queue-messages';
import { forAdministrators } from '../route-kinds';
import { canResend, fromMessages, viewMessage, withJob } from './find-messages';
import { messageSchema } from './schemas';

export const logRoutes = [
  defineRoute({
    ...forAdministrators,
    method: 'GET',
    url: '/messages',
    operationId: 'listMessages',
    summary: 'List the SMS or the mail, newest first',
    query: pageQuerySchema.extend({
      channel: z.enum(CHANNELS).default('sms'),
      status: z.enum(MESSAGE_STATUSES).optional().describe('`queued` takes in `sending`'),
      from: dateSchema.optional(),
      to: dateSchema.optional(),
      query: textSchema(100)
        .optional()
        .describe("Part of the address, the D.O. number or the template's name"),
    }),
    reply: pageSchema(messageSchema).extend({
      counts: z.partialRecord(z.enum(MESSAGE_STATUSES), z.number()).describe('Whatever the filter by status'),
    }),
    async handle(context) {
      const { channel, status, from, to, query, page, limit } = context.query;
      const midnight = (date: string) =>
        sql<Date>`${date}::timestamp at time zone ${context.caller.organisation.timeZone}`;
      const shownStatus = sql<string>`replace(messages.status, 'sending', 'queued')`;
      let matching = fromMessages(context.tx).where('channel', '=', channel);
      if (from) matching = matching.where('messages.created_at', '>=', midnight(from));
      if (to) matching = matching.where('messages.created_at', '<', midnight(addDays(to, 1)));
      if (query)
        matching = matching.where(
          sql<SqlBool>`strpos(lower(concat_ws(' ', messages.address, name, do_number)), lower(${query})) > 0`,
        );

      const tally = await matching
        .select([shownStatus.as('shown'), sql<number>`count(*)::int`.as('count')])
        .groupBy('shown')
        .execute();
      const rows = await withJob(status ? matching.where(shownStatus, '=', status) : matching)
        .orderBy('messages.created_at', 'desc')
        .orderBy('messages.id', 'desc')
        .limit(limit)
        .offset((page - 1) * limit)
        .execute();
      const total = tally.reduce(
        (sum, { shown, count }) => (!status || shown === status ? sum + count : sum),
        0,
      );
      return {
        ...pageOf({ rows: rows.map(viewMessage), total }, context),
        counts: Object.fromEntries(tally.map(({ shown, count }) => [shown, count])),
      };
    },
  }),

  defineRoute({
    ...forAdministrators,
    method: 'POST',
    url: '/messages/resend',
    operationId: 'resendMessages',
    summary:
      'Send copies of messages now. Opt-outs and the daily limit still hold, and one that is no longer true is dropped',
    body: z.object({ data: z.object({ ids: z.array(idSchema).min(1).max(MAX_RESENT_AT_ONCE) }) }),
    reply: z.object({ data: z.object({ count: z.number() }) }),
    async handle({ tx, body }) {
      const found = await tx.db
        .selectFrom('messages')
        .selectAll()
        .where('id', '=', anyOf(body.data.ids))
        .orderBy('id')
        .forUpdate()
        .execute();
      const originals = found.filter(canResend);
      await tx.db
        .updateTable('messages')
        .set({ resent_at: tx.now })
        .where('id', '=', anyOf(originals.map(({ id }) => id)))
        .execute();
      const copies = originals.map(
        ({ channel, address, name, sender, subject, body, extras, job_id, job_date, topic, expires_at }) => ({
          ...{ channel, address, name, sender, subject, body, extras },
          ...{ job_id, job_date, topic, expires_at },
        }),
      );
      return { data: { count: await queueMessages(tx, copies) } };
    },
  }),
];
