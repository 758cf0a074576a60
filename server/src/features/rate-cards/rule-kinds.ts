import {
  checkCard,
  checkLookupTable,
  checkModifier,
  type RuleProblem,
} from '@kerbside/domain/pricing/check-rules';
import { BLANK_CARD, foldText, PRICING_LIMITS } from '@kerbside/domain/pricing/rate-card';
import type { Actor } from '../../platform/actor';
import { anyOf } from '../../platform/database/any-of';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { invalidField } from '../../platform/errors';
import { message } from '../../platform/messages';
import { reachesGroup, seesCard } from './rate-access';
import type { RuleBook } from './read-rates';
import type { Rules, RuleTable, Stamps } from './tables';

export type RuleFields<Table extends RuleTable> = Omit<Rules[Table], keyof Stamps | 'id'>;

interface Setting<Table extends RuleTable> {
  tx: TenantTransaction;
  actor: Actor;
  book: RuleBook;
  before: Rules[Table] | undefined;
}

/** What differs between cards, modifiers and lookup tables, which are otherwise kept alike. */
export interface RuleKind<Table extends RuleTable> {
  table: Table;
  /** In the audit log and the catalogue. */
  thing: 'rate_card' | 'price_modifier' | 'lookup_table';
  limit: number;
  defaults: RuleFields<Table>;
  check(rule: Rules[Table]): RuleProblem[];
  isSeenBy?(actor: Actor, rule: Rules[Table]): boolean;
  /** Refuses ids that name nothing, and answers the rule as it is to be stored. */
  resolve(rule: Rules[Table], setting: Setting<Table>): Promise<Rules[Table]>;
  /** The cards whose prices follow from it. */
  cardsUsing(id: string, book: RuleBook): Rules['rate_cards'][];
  /** What must let go of it before it is deleted. */
  heldBy(id: string, book: RuleBook): { name: string }[];
  /** The other rules of its kind that saving it changes. */
  displace?(rule: Rules[Table], book: RuleBook): Rules[Table][];
}

const unknownId = (field: string) =>
  invalidField(field, 'not_found', message('rateCards.unknownId', { field }));

export const cardKind: RuleKind<'rate_cards'> = {
  table: 'rate_cards',
  thing: 'rate_card',
  limit: PRICING_LIMITS.cards,
  defaults: { ...BLANK_CARD, group_ids: [] },
  check: checkCard,
  isSeenBy: seesCard,
  async resolve(card, { tx, actor, book }) {
    const [modifier_ids, group_ids] = [[...new Set(card.modifier_ids)], [...new Set(card.group_ids)]];
    if (!modifier_ids.every((id) => book.price_modifiers.some((modifier) => modifier.id === id)))
      throw unknownId('modifier_ids');
    const groups = await tx.db.selectFrom('groups').select('id').where('id', '=', anyOf(group_ids)).execute();
    if (groups.filter(({ id }) => reachesGroup(actor, id)).length < group_ids.length)
      throw unknownId('group_ids');
    return { ...card, item_type: card.item_type || null, modifier_ids, group_ids };
  },
  cardsUsing: (id, book) => book.rate_cards.filter((card) => card.id === id),
  heldBy: () => [],
  // A group has one default for each item type.
  displace: (card, book) =>
    book.rate_cards.flatMap((other) => {
      const kept = other.group_ids.filter((id) => !card.group_ids.includes(id));
      const isRival =
        other.id !== card.id && foldText(other.item_type ?? '') === foldText(card.item_type ?? '');
      return isRival && kept.length < other.group_ids.length ? { ...other, group_ids: kept } : [];
    }),
};

const cardsWith = (id: string, book: RuleBook) =>
  book.rate_cards.filter((card) => card.modifier_ids.includes(id));

export const modifierKind: RuleKind<'price_modifiers'> = {
  table: 'price_modifiers',
  thing: 'price_modifier',
  limit: PRICING_LIMITS.modifiers,
  defaults: {
    name: '',
    granularity: 'per_job',
    calculation: 'amount',
    value: null,
    lookup_table_id: null,
    tags: [],
    measure: null,
    range: null,
  },
  check: checkModifier,
  async resolve(modifier, { book }) {
    const { lookup_table_id: tableId } = modifier;
    if (tableId && !book.lookup_tables.some(({ id }) => id === tableId)) throw unknownId('lookup_table_id');
    return modifier;
  },
  cardsUsing: cardsWith,
  heldBy: cardsWith,
};

export const modifiersWith = (id: string, book: RuleBook) =>
  book.price_modifiers.filter(({ lookup_table_id }) => lookup_table_id === id);

export const lookupTableKind: RuleKind<'lookup_tables'> = {
  table: 'lookup_tables',
  thing: 'lookup_table',
  limit: PRICING_LIMITS.lookupTables,
  defaults: { name: '', based_on: 'zones', values: [], other_value: null },
  check: checkLookupTable,
  async resolve(table, { tx, before }) {
    if (table.based_on !== 'geofences') return table;
    const geofences = await tx.db.selectFrom('geofences').select('id').execute();
    // A geofence that was deleted holds no address, and does not stand in the way of other changes.
    const earlier = before?.based_on === 'geofences' ? before.values.map(({ key }) => key) : [];
    const known = new Set([...geofences.map(({ id }) => id), ...earlier]);
    const stray = table.values.findIndex(({ key }) => !known.has(key));
    if (stray >= 0) throw unknownId(`values.${stray}.key`);
    return table;
  },
  cardsUsing: (id, book) => modifiersWith(id, book).flatMap((modifier) => cardsWith(modifier.id, book)),
  heldBy: modifiersWith,
};
