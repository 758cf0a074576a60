import { minorDigits } from '@kerbside/domain/cash/money';
import { type Area, squareMeters } from '@kerbside/domain/geofences/area';
import type { PricingTerms } from '@kerbside/domain/pricing/job-facts';
import { foldText, type WholeCard, wholeCard } from '@kerbside/domain/pricing/rate-card';
import { sql } from 'kysely';
import type { Organisation } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { listDepots } from '../depots/find-depots';
import type { DepotRow } from '../depots/tables';
import type { Rules, RuleTable } from './tables';

export type RuleBook = { [Table in RuleTable]: Rules[Table][] };

/** Everything but the jobs that prices depend on. */
export interface Rates {
  cards: Map<string, WholeCard>;
  /** By `defaultKey`. */
  defaults: Map<string, WholeCard>;
  /** Those that a lookup table names, smallest first. */
  geofences: { id: string; name: string; area: Area }[];
  depots: DepotRow[];
  terms: PricingTerms;
}

const rowsOf = (table: RuleTable) => sql`(
  select coalesce(jsonb_agg(to_jsonb(rule) - 'organisation_id' order by lower(name)), '[]') from ${sql.table(table)} rule
)`;

/** One statement, so that a card and what it refers to are of the same moment. */
export async function readRuleBook(tx: TenantTransaction): Promise<RuleBook> {
  const column = <Table extends RuleTable>(table: Table) =>
    rowsOf(table).$castTo<RuleBook[Table]>().as(table);
  const groupIds = sql<string[]>`array(select id from groups)`.as('groupIds');
  const { groupIds: existing, ...book } = await tx.db
    .selectNoFrom([column('rate_cards'), column('price_modifiers'), column('lookup_tables'), groupIds])
    .executeTakeFirstOrThrow();
  const groups = new Set(existing);
  for (const card of book.rate_cards) card.group_ids = card.group_ids.filter((id) => groups.has(id));
  return book;
}

const defaultKey = (groupId: string, itemType: string | null) => `${groupId} ${foldText(itemType ?? '')}`;

/** The saved rates, or those that another rule book would give. */
export async function readRates(
  tx: TenantTransaction,
  { currency, weightUnit }: Pick<Organisation, 'currency' | 'weightUnit'>,
  given?: RuleBook,
): Promise<Rates> {
  const { rate_cards, price_modifiers, lookup_tables } = given ?? (await readRuleBook(tx));
  const cards = new Map<string, WholeCard>();
  const defaults = new Map<string, WholeCard>();
  for (const row of rate_cards) {
    const card = wholeCard(row, price_modifiers, lookup_tables);
    cards.set(card.id, card);
    for (const groupId of row.group_ids) defaults.set(defaultKey(groupId, card.item_type), card);
  }

  const named = new Set(
    lookup_tables.flatMap(({ based_on, values }) =>
      based_on === 'geofences' ? values.map(({ key }) => key) : [],
    ),
  );
  const fences =
    named.size > 0
      ? await tx.db.selectFrom('geofences').select(['id', 'name', 'area']).orderBy('id').execute()
      : [];
  return {
    cards,
    defaults,
    geofences: fences
      .filter(({ id }) => named.has(id))
      .sort((a, b) => squareMeters(a.area) - squareMeters(b.area)),
    depots: cards.size > 0 ? await listDepots(tx) : [],
    terms: { digits: minorDigits(currency), weightUnit },
  };
}

/** A job's own card; else its group's default for its item type; else its group's default for any. */
export function cardFor(
  { cards, defaults }: Rates,
  job: { attached_card_id: string | null; group_id: string | null; item_type: string | null },
): WholeCard | null {
  const attached = job.attached_card_id && cards.get(job.attached_card_id);
  if (attached) return attached;
  if (!job.group_id) return null;
  return (
    defaults.get(defaultKey(job.group_id, job.item_type)) ??
    defaults.get(defaultKey(job.group_id, null)) ??
    null
  );
}
