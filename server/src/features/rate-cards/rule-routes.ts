import { dateInZone } from '@kerbside/domain/dates/calendar-date';
import { monthBefore } from '@kerbside/domain/pricing/billing-months';
import { findDuplicate } from '@kerbside/domain/pricing/check-rules';
import { feeStructureOf } from '@kerbside/domain/pricing/rate-card';
import { z } from 'zod';
import type { Actor } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { dateSchema } from '../../platform/http/date-schema';
import { defineRoute } from '../../platform/http/route';
import { idSchema } from '../../platform/ids';
import { checkRange } from './finished-jobs';
import { reachesGroup } from './rate-access';
import { type RuleBook, readRuleBook } from './read-rates';
import { forPricing } from './route-kind';
import { cardKind, lookupTableKind, modifierKind, modifiersWith, type RuleKind } from './rule-kinds';
import * as schemas from './rule-schemas';
import { deleteRule, findRule, type RuleChange, saveRule, visibleRules } from './save-rule';
import type { Rules, RuleTable } from './tables';
import { trialSchema, tryRule } from './try-rule';

interface Resource<Table extends RuleTable, View> {
  kind: RuleKind<Table>;
  path: string;
  /** In operation ids, and in summaries. */
  names: [operation: string, words: string];
  fields: z.ZodObject;
  schema: z.ZodType<unknown, View>;
  view(rule: Rules[Table], book: RuleBook, actor: Actor): NoInfer<View>;
}

const params = z.object({ id: idSchema });

function ruleRoutes<Table extends RuleTable, View>(resource: Resource<Table, View>) {
  const { kind, fields, schema } = resource;
  const [name, words] = resource.names;
  const url = `/rate_card_v2/${resource.path}`;
  const reply = z.object({ data: schema });
  const bodyOf = <More>(data: z.ZodType) => z.object({ data: data as z.ZodType<RuleChange<Table> & More> });
  const optional = fields.partial();

  function view(rule: Rules[Table], book: RuleBook, actor: Actor): View {
    const [created_at, updated_at] = [rule.created_at, rule.updated_at].map((at) =>
      new Date(at).toISOString(),
    );
    return resource.view({ ...rule, created_at, updated_at }, book, actor);
  }
  async function save(tx: TenantTransaction, actor: Actor, id: string | null, change: RuleChange<Table>) {
    const savedId = await saveRule(tx, actor, kind, id, change);
    const book = await readRuleBook(tx);
    return { data: view(findRule(actor, kind, book, savedId), book, actor) };
  }

  return [
    defineRoute({
      ...forPricing,
      method: 'GET',
      url,
      operationId: `list${name}s`,
      summary: `List every ${words}`,
      reply: z.object({ data: z.array(schema) }),
      async handle({ tx, caller }) {
        const book = await readRuleBook(tx);
        return { data: visibleRules(caller, kind, book).map((rule) => view(rule, book, caller)) };
      },
    }),

    defineRoute({
      ...forPricing,
      method: 'POST',
      url,
      operationId: `create${name}`,
      summary: `Add a ${words}`,
      body: bodyOf(optional.extend({ name: fields.shape.name })),
      status: 201,
      reply,
      handle: ({ tx, caller, body }) => save(tx, caller, null, body.data),
    }),

    defineRoute({
      ...forPricing,
      method: 'PUT',
      url: `${url}/:id`,
      operationId: `update${name}`,
      summary: 'Change the fields sent',
      params,
      body: bodyOf(
        optional.extend({ version: z.int().optional().describe('Refuses if it has changed since') }),
      ),
      reply,
      handle: ({ tx, caller, params: { id }, body }) => save(tx, caller, id, body.data),
    }),

    defineRoute({
      ...forPricing,
      method: 'DELETE',
      url: `${url}/:id`,
      operationId: `delete${name}`,
      summary: `Delete a ${words}`,
      params,
      handle: ({ tx, caller, params: { id } }) => deleteRule(tx, caller, kind, id),
    }),

    defineRoute({
      ...forPricing,
      method: 'POST',
      url: `${url}/trial`,
      operationId: `try${name}`,
      summary: `Price last month's jobs with a new or changed ${words}, saving nothing`,
      body: bodyOf<{ id?: string; from?: string; to?: string }>(
        optional.extend({
          id: idSchema.optional().describe('The one to change; absent for a new one'),
          from: dateSchema.optional().describe('By the date of proof; the first of last month when absent'),
          to: dateSchema.optional(),
        }),
      ),
      reply: z.object({ data: trialSchema }),
      async handle({ tx, caller, body }) {
        const { id = null, from, to, ...change } = body.data;
        const usual = monthBefore(dateInZone(tx.now, caller.organisation.timeZone));
        const range = checkRange({ from: from ?? usual.from, to: to ?? usual.to });
        return { data: await tryRule(tx, caller, kind, id, change as RuleChange<Table>, range) };
      },
    }),
  ];
}

export const cardRoutes = ruleRoutes({
  kind: cardKind,
  path: 'cards',
  names: ['RateCard', 'rate card'],
  fields: schemas.cardFields,
  schema: schemas.cardSchema,
  view: (card, _book, actor) => ({
    ...card,
    group_ids: card.group_ids.filter((id) => reachesGroup(actor, id)),
    fee_structure: feeStructureOf(card),
  }),
});

export const modifierRoutes = ruleRoutes({
  kind: modifierKind,
  path: 'modifiers',
  names: ['PriceModifier', 'price modifier'],
  fields: schemas.modifierFields,
  schema: schemas.modifierSchema,
  view: (modifier, book) => ({
    ...modifier,
    duplicate_of: findDuplicate(modifier, book.price_modifiers)?.name ?? null,
  }),
});

export const lookupTableRoutes = ruleRoutes({
  kind: lookupTableKind,
  path: 'lookup_tables',
  names: ['LookupTable', 'lookup table'],
  fields: schemas.lookupTableFields,
  schema: schemas.lookupTableSchema,
  view: (table, book) => ({ ...table, modifier_ids: modifiersWith(table.id, book).map(({ id }) => id) }),
});
