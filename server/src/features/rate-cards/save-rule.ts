import { type RawBuilder, sql } from 'kysely';
import type { Actor } from '../../platform/actor';
import { changesBetween, recordAudit } from '../../platform/audit/record-audit';
import { insertRows } from '../../platform/database/insert-rows';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { ApiError, invalidField, invalidFields, notFound } from '../../platform/errors';
import { newId } from '../../platform/ids';
import { domainText, message } from '../../platform/messages';
import { announceToMembers } from '../users/announce-to-members';
import { checkMayChange } from './rate-access';
import { type RuleBook, readRuleBook } from './read-rates';
import { requestRepricing } from './request-repricing';
import type { RuleFields, RuleKind } from './rule-kinds';
import type { Rules, RuleTable } from './tables';

export type RuleChange<Table extends RuleTable> = Partial<RuleFields<Table>> & { version?: number };

export function visibleRules<Table extends RuleTable>(actor: Actor, kind: RuleKind<Table>, book: RuleBook) {
  const rules: Rules[Table][] = book[kind.table];
  return rules.filter((rule) => kind.isSeenBy?.(actor, rule) ?? true);
}

export function findRule<Table extends RuleTable>(
  actor: Actor,
  kind: RuleKind<Table>,
  book: RuleBook,
  id: string,
) {
  const rule = visibleRules(actor, kind, book).find((each) => each.id === id);
  if (!rule) throw notFound();
  return rule;
}

const stamps = (tx: TenantTransaction, actor: Actor, version = 0) => ({
  version: version + 1,
  updated_at: tx.now.toISOString(),
  updated_by: actor.name,
});

/** Checks a new rule, or a change to one, and answers the rules that saving it would write. It writes nothing. */
export async function draftRule<Table extends RuleTable>(
  tx: TenantTransaction,
  actor: Actor,
  kind: RuleKind<Table>,
  id: string | null,
  { version, ...fields }: RuleChange<Table>,
) {
  const book = await readRuleBook(tx);
  const before = id ? findRule(actor, kind, book, id) : undefined;
  if (before) await checkMayChange(tx, actor, kind.cardsUsing(before.id, book));
  if (before && version !== undefined && version !== before.version)
    throw new ApiError('conflict', message('rateCards.changedMeanwhile', { name: before.updated_by }));

  const start = before ?? { ...kind.defaults, id: newId(), created_at: tx.now.toISOString() };
  const merged = { ...start, ...fields, ...stamps(tx, actor, before?.version) } as Rules[Table];
  const problems = kind.check(merged);
  if (problems.length > 0) {
    throw invalidFields(
      problems.map(({ field, code, key, params }) => ({
        field,
        codes: [code],
        message: domainText(key, params),
      })),
    );
  }
  const rule = await kind.resolve(merged, { tx, actor, book, before });
  const displaced = (kind.displace?.(rule, book) ?? []).map((other) => ({
    ...other,
    ...stamps(tx, actor, other.version),
  }));
  return { book, before, rule, written: [rule, ...displaced] };
}

/** The database compares the names, since its unique index folds case differently from JavaScript. */
async function checkNameIsFree(tx: TenantTransaction, table: RuleTable, { id, name }: Rules[RuleTable]) {
  const holder = await tx.db
    .selectFrom(table)
    .select('id')
    .where(sql<boolean>`lower(name) = lower(${name}::text) and id != ${id}`)
    .executeTakeFirst();
  if (holder) throw invalidField('name', 'is already taken', message('rateCards.nameTaken'));
}

async function finishChange(tx: TenantTransaction): Promise<void> {
  await requestRepricing(tx);
  announceToMembers(tx, 'RateCard');
}

/** Adds a card, a modifier or a lookup table, or changes the fields given, and answers its id. */
export async function saveRule<Table extends RuleTable>(
  tx: TenantTransaction,
  actor: Actor,
  kind: RuleKind<Table>,
  id: string | null,
  change: RuleChange<Table>,
): Promise<string> {
  await tx.lock('rates');
  const { book, before, rule, written } = await draftRule(tx, actor, kind, id, change);
  if (!before && book[kind.table].length >= kind.limit)
    throw invalidField('base', 'too_many', message('rateCards.tooMany', { limit: kind.limit }));
  await checkNameIsFree(tx, kind.table, rule);

  const assignments: RawBuilder<unknown>[] = Object.keys(rule).map(
    (name) => sql`${sql.id(name)} = excluded.${sql.id(name)}`,
  );
  const table: RuleTable = kind.table;
  await insertRows(
    tx,
    table,
    written,
    sql`on conflict (organisation_id, id) do update set ${sql.join(assignments)}`,
  );
  await recordAudit(tx, actor, {
    action: `${kind.thing}.${before ? 'changed' : 'created'}`,
    subject: rule.name,
    changes: before && changesBetween({ ...before, ...stamps(tx, actor, before.version) }, rule),
  });
  await finishChange(tx);
  return rule.id;
}

/** A deleted card's jobs go back to their group's default. Invoices keep their own copy. */
export async function deleteRule<Table extends RuleTable>(
  tx: TenantTransaction,
  actor: Actor,
  kind: RuleKind<Table>,
  id: string,
): Promise<void> {
  await tx.lock('rates');
  const book = await readRuleBook(tx);
  const { name } = findRule(actor, kind, book, id);
  await checkMayChange(tx, actor, kind.cardsUsing(id, book));
  const [holder] = kind.heldBy(id, book);
  if (holder)
    throw new ApiError('deletion_failed', message('rateCards.inUse', { name, holder: holder.name }));

  const table: RuleTable = kind.table;
  await tx.db.deleteFrom(table).where('id', '=', id).execute();
  await recordAudit(tx, actor, { action: `${kind.thing}.deleted`, subject: name });
  await finishChange(tx);
}
