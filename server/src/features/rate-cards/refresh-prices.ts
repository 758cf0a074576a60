import { isDeepStrictEqual } from 'node:util';
import { groupBy } from '@kerbside/domain/lists/group-by';
import type { CalculationStatus } from '@kerbside/domain/pricing/price-status';
import { type Selectable, type SqlBool, sql } from 'kysely';
import { anyOf } from '../../platform/database/any-of';
import { insertRows } from '../../platform/database/insert-rows';
import type { Tables } from '../../platform/database/tables';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { readOrganisation } from '../credentials/read-actor';
import { audiencesOfJob } from '../jobs/job-access';
import { type PricedJob, priceJobs } from './price-jobs';
import { announcePrices } from './rate-access';
import { readRates } from './read-rates';

type PriceRow = Omit<Selectable<Tables['job_prices']>, 'organisation_id'>;

const COLUMNS = [
  'attached_card_id',
  'rate_card_id',
  'calculation_status',
  'amount',
  'lines',
  'reason',
] as const;

/** Every writer of `job_prices` holds it, so that the last to write is the last to have read. */
export const lockPrices = (tx: TenantTransaction) => tx.lock('prices');

function calculationStatusOf({ card, price }: PricedJob): CalculationStatus {
  return price.status === 'priced' && card?.calculation === 'per_period' ? 'summed' : price.status;
}

/** A job with no card has no row. */
function toRow(priced: PricedJob): PriceRow | undefined {
  const { job, card, price } = priced;
  if (!card) return undefined;
  const row = {
    job_id: job.id,
    attached_card_id: job.attached_card_id === card.id ? card.id : null,
    rate_card_id: card.id,
    calculation_status: calculationStatusOf(priced),
    amount: price.status === 'priced' ? price.amount : null,
    lines: price.status === 'priced' ? price.lines : null,
    reason: price.status === 'unpriced' ? price.reason : null,
  };
  // As it would be read back, without its undefined keys.
  return JSON.parse(JSON.stringify(row));
}

/** A job shows its card and whether it is priced, though not the price. */
function announceJobs(tx: TenantTransaction, jobs: PricedJob[]): void {
  for (const [group_id, own] of groupBy(jobs, ({ job }) => job.group_id)) {
    const ids = own.map(({ job }) => job.id);
    for (const audience of audiencesOfJob({ group_id, contractor_group_id: null }))
      tx.announce(audience, 'Job', ids);
  }
}

/** Works out these jobs' prices and stores those that have changed. */
export async function refreshPrices(tx: TenantTransaction, ids: string[]): Promise<void> {
  await lockPrices(tx);
  const organisation = await readOrganisation(tx);
  if (!organisation) return;
  const rates = await readRates(tx, organisation);
  const priced = await priceJobs(tx, rates, sql<SqlBool>`jobs.id = ${anyOf(ids)}`);
  const rows = await tx.db
    .selectFrom('job_prices')
    .select(['job_id', ...COLUMNS])
    .where('job_id', '=', anyOf(ids))
    .execute();
  const stored = new Map(rows.map((row) => [row.job_id, row]));
  const changes = priced
    .map((each) => ({ each, before: stored.get(each.job.id), after: toRow(each) }))
    .filter(({ before, after }) => !isDeepStrictEqual(before && { ...before }, after));
  if (changes.length === 0) return;

  const cardless = changes.flatMap(({ each, after }) => (after ? [] : each.job.id));
  if (cardless.length > 0)
    await tx.db.deleteFrom('job_prices').where('job_id', '=', anyOf(cardless)).execute();
  const assignments = COLUMNS.map((name) => sql`${sql.id(name)} = excluded.${sql.id(name)}`);
  await insertRows(
    tx,
    'job_prices',
    changes.flatMap(({ after }) => after ?? []),
    sql`on conflict (organisation_id, job_id) do update set ${sql.join(assignments)}`,
  );
  announcePrices(tx);
  const isSeenOnJob = ({ before, after }: (typeof changes)[number]) =>
    before?.rate_card_id !== after?.rate_card_id || before?.calculation_status !== after?.calculation_status;
  announceJobs(
    tx,
    changes.filter(isSeenOnJob).map(({ each }) => each),
  );
}
