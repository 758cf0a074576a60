import { MAX_INVOICE_JOBS } from '@kerbside/domain/invoices/invoice-limits';
import type { Priced } from '@kerbside/domain/pricing/price-job';
import type { UnpricedReason } from '@kerbside/domain/pricing/price-line';
import type { WholeCard } from '@kerbside/domain/pricing/rate-card';
import { type SqlBool, sql } from 'kysely';
import type { Actor } from '../../platform/actor';
import { anyOf } from '../../platform/database/any-of';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { ApiError, invalidField } from '../../platform/errors';
import { message } from '../../platform/messages';
import { inScope } from '../jobs/job-access';
import { checkRange, isFinished } from '../rate-cards/finished-jobs';
import { type PricedJob, type PricedPeriod, priceJobs, pricePeriods } from '../rate-cards/price-jobs';
import { readRates } from '../rate-cards/read-rates';
import { checkClient } from './invoice-access';

/** Few enough that neither the embedded database nor the event loop is held up for long. */
const JOBS_PER_READ = 1000;

/** Runs work in a transaction of its own. */
export type InOrganisation = <Result>(work: (tx: TenantTransaction) => Promise<Result>) => Promise<Result>;

/** The jobs proved from one date to another in the organisation's zone, or those selected. */
export type Reach = { from: string; to: string } | { job_ids: string[] };
/** A null group stands for the jobs that have none. */
export type Scope = Reach & { group_id: string | null };

interface Candidate {
  id: string;
  version: number;
  /** Null while the job is unfinished. */
  proof_date: string | null;
  is_invoiced: boolean;
}

export interface Survey {
  scope: Scope;
  /** In the order of proof. */
  priced: { job: PricedJob['job']; version: number; proof_date: string; card: WholeCard; price: Priced }[];
  unpriced: { job: PricedJob['job']; reason: UnpricedReason }[];
  periods: PricedPeriod[];
  skipped: { unfinished: number; invoiced: number; not_billable: number };
}

/** True of a job on a live invoice, other than the draft that is being priced again. */
const isInvoiced = (draftId: string | null = null) => sql<boolean>`exists (
  select from invoice_jobs where job_id = jobs.id and is_live and invoice_id is distinct from ${draftId}::uuid
)`;

function selectJobs(tx: TenantTransaction, actor: Actor, reach: Reach) {
  const { timeZone } = actor.organisation;
  const jobs = tx.db.selectFrom('jobs').where('jobs.deleted_at', 'is', null).where(inScope(actor));
  if ('job_ids' in reach) {
    if (reach.job_ids.length === 0) throw new ApiError('invalid_data', message('jobs.nothingSelected'));
    return jobs.where('jobs.id', '=', anyOf(reach.job_ids));
  }
  checkRange(reach);
  // As instants, so that the index on the time of proof is used.
  return jobs
    .where('pod_at', '>=', sql<Date>`${reach.from}::date::timestamp at time zone ${timeZone}`)
    .where('pod_at', '<', sql<Date>`(${reach.to}::date + 1)::timestamp at time zone ${timeZone}`);
}

/** Whose jobs these are, and how many of each client's are finished and on no invoice. */
export function countByClient(tx: TenantTransaction, actor: Actor, reach: Reach) {
  return selectJobs(tx, actor, reach)
    .leftJoin('groups', 'groups.id', 'jobs.group_id')
    .select(['jobs.group_id', 'groups.name'])
    .select(
      sql<number>`count(*) filter (where ${isFinished} and not ${isInvoiced()})::int`.as('waiting_count'),
    )
    .groupBy(['jobs.group_id', 'groups.name'])
    .orderBy('groups.name')
    .execute();
}

async function findCandidates(tx: TenantTransaction, actor: Actor, scope: Scope, draftId?: string) {
  await checkClient(tx, actor, scope.group_id);
  const proofDate = sql<string | null>`case when ${isFinished}
    then (pod_at at time zone ${actor.organisation.timeZone})::date end`;
  const jobs: Candidate[] = await selectJobs(tx, actor, scope)
    .select(['id', 'version', proofDate.as('proof_date'), isInvoiced(draftId).as('is_invoiced')])
    .where('group_id', scope.group_id ? '=' : 'is', scope.group_id)
    .orderBy('pod_at')
    .orderBy('id')
    .limit(MAX_INVOICE_JOBS + 1)
    .execute();
  if (jobs.length > MAX_INVOICE_JOBS)
    throw invalidField('to', 'out_of_range', message('invoices.tooManyJobs', { limit: MAX_INVOICE_JOBS }));
  return jobs;
}

/**
 * Prices one client's jobs as an invoice would, a batch to a transaction, and writes nothing. Each job's version is
 * read before its price, so whoever saves the result can tell whether it still holds.
 */
export async function surveyJobs(
  inOrganisation: InOrganisation,
  actor: Actor,
  scope: Scope,
  draftId?: string,
): Promise<Survey> {
  const [candidates, rates] = await inOrganisation(
    async (tx) =>
      [await findCandidates(tx, actor, scope, draftId), await readRates(tx, actor.organisation)] as const,
  );
  const skipped = { unfinished: 0, invoiced: 0, not_billable: 0 };
  const waiting = candidates.filter((job): job is Candidate & { proof_date: string } => {
    if (job.is_invoiced) skipped.invoiced += 1;
    else if (!job.proof_date) skipped.unfinished += 1;
    return !job.is_invoiced && job.proof_date !== null;
  });

  const [priced, unpriced]: [Survey['priced'], Survey['unpriced']] = [[], []];
  for (let start = 0; start < waiting.length; start += JOBS_PER_READ) {
    const batch = waiting.slice(start, start + JOBS_PER_READ);
    const inBatch = sql<SqlBool>`jobs.id = ${anyOf(batch.map(({ id }) => id))}`;
    const found = await inOrganisation((tx) => priceJobs(tx, rates, inBatch));
    const byId = new Map(found.map((entry) => [entry.job.id, entry]));
    for (const { id, version, proof_date } of batch) {
      const entry = byId.get(id);
      if (!entry) continue;
      const { job, card, price } = entry;
      if (price.status === 'unpriced') unpriced.push({ job, reason: price.reason });
      else if (price.status === 'priced' && card) priced.push({ job, version, proof_date, card, price });
      else skipped.not_billable += 1;
    }
  }
  return { scope, priced, unpriced, skipped, periods: pricePeriods(rates, priced) };
}
