import { sumOf } from '@kerbside/domain/cash/money';
import { groupBy } from '@kerbside/domain/lists/group-by';
import { priceOnWire } from '@kerbside/domain/pricing/price-line';
import Big from 'big.js';
import { type SqlBool, sql } from 'kysely';
import { z } from 'zod';
import type { Actor } from '../../platform/actor';
import { anyOf } from '../../platform/database/any-of';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { checkFewEnough, type DateRange, finishedWithin } from './finished-jobs';
import { type PricedJob, priceJobs, pricePeriods } from './price-jobs';
import { priceSchema } from './price-schemas';
import { type Rates, readRates } from './read-rates';
import type { RuleKind } from './rule-kinds';
import { draftRule, type RuleChange } from './save-rule';
import type { Rules, RuleTable } from './tables';

const MAX_LISTED_JOBS = 50;

const sideSchema = z.object({
  amount: z.number().describe("The jobs' prices, and what is charged for the period"),
  period_amount: z.number(),
  unpriced_count: z.number().int(),
  unpriced_period_count: z.number().int().describe('Clients whose sum is above the last range'),
});

export const trialSchema = z
  .object({
    from: z.string(),
    to: z.string(),
    job_count: z.number().int(),
    changed_count: z.number().int(),
    before: sideSchema,
    after: sideSchema,
    difference: z.number(),
    jobs: z
      .array(z.object({ id: z.string(), do_number: z.string(), before: priceSchema, after: priceSchema }))
      .describe(`Up to ${MAX_LISTED_JOBS}: those that would lose their price, then the largest changes`),
  })
  .meta({ id: 'RateTrial' });

const amountOf = ({ price }: { price: { status: string; amount?: string } }) => new Big(price.amount ?? 0);
const isUnpriced = ({ price }: { price: { status: string } }) => price.status === 'unpriced';

function sideOf(rates: Rates, jobs: PricedJob[]): z.infer<typeof sideSchema> {
  const clients = groupBy(jobs, ({ job }) => job.group_id);
  const periods = [...clients.values()].flatMap((own) => pricePeriods(rates, own));
  return {
    amount: sumOf([...jobs, ...periods].map(amountOf)).toNumber(),
    period_amount: sumOf(periods.map(amountOf)).toNumber(),
    unpriced_count: jobs.filter(isUnpriced).length,
    unpriced_period_count: periods.filter(isUnpriced).length,
  };
}

/** Prices a period's finished jobs by the saved rules and by a changed one. It writes nothing. */
export async function tryRule<Table extends RuleTable>(
  tx: TenantTransaction,
  actor: Actor,
  kind: RuleKind<Table>,
  id: string | null,
  change: RuleChange<Table>,
  range: DateRange,
): Promise<z.infer<typeof trialSchema>> {
  const { book, rule, written } = await draftRule(tx, actor, kind, id, change);
  const saved: Rules[Table][] = book[kind.table];
  const kept = saved.filter((other) => !written.some((each) => each.id === other.id));
  const changedBook = { ...book, [kind.table]: [...kept, ...written] };
  const touched = [book, changedBook].flatMap((each) => kind.cardsUsing(rule.id, each));
  const cardIds = touched.map((card) => card.id);

  const where = sql<SqlBool>`${finishedWithin(actor, range)} and (
    jobs.group_id = ${anyOf(touched.flatMap((card) => card.group_ids))}
    or jobs.id in (select job_id from job_prices where attached_card_id = ${anyOf(cardIds)})
  )`;
  await checkFewEnough(tx, where);
  const oldRates = await readRates(tx, actor.organisation, book);
  const newRates = await readRates(tx, actor.organisation, changedBook);
  const old = new Map((await priceJobs(tx, oldRates, where)).map((each) => [each.job.id, each]));
  const pairs = (await priceJobs(tx, newRates, where)).flatMap((after) => {
    const before = old.get(after.job.id);
    if (!before || ![before, after].some(({ card }) => card && cardIds.includes(card.id))) return [];
    const loses = Number(isUnpriced(after) && !isUnpriced(before));
    return { before, after, loses, size: amountOf(after).minus(amountOf(before)).abs().toNumber() };
  });

  const changed = pairs
    .filter(({ before, after, size }) => size > 0 || before.price.status !== after.price.status)
    .sort((a, b) => b.loses - a.loses || b.size - a.size || (a.after.job.id < b.after.job.id ? -1 : 1));
  const before = sideOf(
    oldRates,
    pairs.map((pair) => pair.before),
  );
  const after = sideOf(
    newRates,
    pairs.map((pair) => pair.after),
  );
  return {
    ...range,
    job_count: pairs.length,
    changed_count: changed.length,
    before,
    after,
    difference: new Big(after.amount).minus(before.amount).toNumber(),
    jobs: changed.slice(0, MAX_LISTED_JOBS).map((pair) => ({
      id: pair.after.job.id,
      do_number: pair.after.job.do_number,
      before: priceOnWire(pair.before.price),
      after: priceOnWire(pair.after.price),
    })),
  };
}
