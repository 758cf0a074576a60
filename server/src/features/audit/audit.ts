import { sql } from 'kysely';
import { z } from 'zod';
import type { Feature } from '../../platform/feature';
import { pageOf, pageQuerySchema, pageSchema } from '../../platform/http/paging';
import { defineRoute } from '../../platform/http/route';
import { userCaller } from '../credentials/user-caller';
import { textSchema } from '../organisation/text-schemas';

/** What an entry's action starts with. Settings are whatever is neither. */
const USER_THINGS = ['user', 'invitation'];
const KEY_THINGS = ['api_key'];
const GROUP_THINGS = ['group', 'contractor_group'];

const thing = sql`split_part(action, '.', 1)`;
const isAbout = (things: string[]) => sql<boolean>`${thing} = any(${things}::text[])`;
const TOPICS = {
  users: isAbout(USER_THINGS),
  keys: isAbout(KEY_THINGS),
  groups: isAbout(GROUP_THINGS),
  settings: sql<boolean>`not ${isAbout([...USER_THINGS, ...KEY_THINGS, ...GROUP_THINGS])}`,
};

const entrySchema = z
  .object({
    id: z.string(),
    happened_at: z.iso.datetime(),
    actor_name: z.string(),
    action: z.string().describe('`thing.verb`, such as `user.revoked`'),
    subject: z.string(),
    changes: z.record(z.string(), z.object({ from: z.unknown(), to: z.unknown() })),
  })
  .meta({ id: 'AuditEntry' });

const listRoute = defineRoute({
  method: 'GET',
  url: '/audit_log',
  operationId: 'listAuditEntries',
  summary: 'List who changed users, keys, groups and settings, newest first',
  tag: 'Organisation',
  internal: true,
  caller: userCaller,
  permission: 'users.manage',
  feature: null,
  query: pageQuerySchema.extend({
    topic: z.enum(['users', 'keys', 'groups', 'settings']).optional(),
    query: textSchema(100).optional().describe('Part of the name of who did it, or of what it was done to'),
  }),
  reply: pageSchema(entrySchema),
  async handle(context) {
    const { topic, query = '', page, limit } = context.query;
    const matching = context.tx.db
      .selectFrom('audit_entries')
      .where(topic ? TOPICS[topic] : sql<boolean>`true`)
      .where(sql<boolean>`strpos(lower(actor_name || ' ' || subject), lower(${query})) > 0`);
    const entries = await matching
      .selectAll()
      .orderBy('happened_at', 'desc')
      .orderBy('id', 'desc')
      .limit(limit)
      .offset((page - 1) * limit)
      .execute();
    const { total } = await matching
      .select(sql<number>`count(*)::integer`.as('total'))
      .executeTakeFirstOrThrow();
    const rows = entries.map((entry) => ({ ...entry, happened_at: entry.happened_at.toISOString() }));
    return pageOf({ rows, total }, context);
  },
});

export const audit: Feature = { routes: [listRoute] };
