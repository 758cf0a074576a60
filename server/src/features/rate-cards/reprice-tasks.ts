import { sql } from 'kysely';
import { anyOf } from '../../platform/database/any-of';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import type { Task, TaskContext } from '../../platform/queue/task';
import type { JobSubscriber } from '../jobs/changes/job-subscribers';
import { isInvoiced } from '../jobs/views/price-columns';
import { announcePrices } from './rate-access';
import { lockPrices, refreshPrices } from './refresh-prices';
import { hasPrices, REPRICE_ALL, REPRICE_JOBS } from './request-repricing';

const JOBS_PER_STEP = 1000;

async function refreshInSteps({ inTenant }: TaskContext, ids: string[]): Promise<void> {
  for (let start = 0; start < ids.length; start += JOBS_PER_STEP)
    await inTenant((tx) => refreshPrices(tx, ids.slice(start, start + JOBS_PER_STEP)));
}

/** A reattempt is the same work, on the same terms. */
async function inheritCards(tx: TenantTransaction, newIds: string[]): Promise<void> {
  await lockPrices(tx);
  await sql`insert into job_prices (job_id, attached_card_id, calculation_status)
    select jobs.id, attached_card_id, 'unpriced' from jobs join job_prices on job_id = previous_attempt_id
    where jobs.id = ${anyOf(newIds)} and attached_card_id is not null
    on conflict (organisation_id, job_id)
    do update set attached_card_id = coalesce(job_prices.attached_card_id, excluded.attached_card_id)`.execute(
    tx.db,
  );
}

export const priceChangedJobs: JobSubscriber = {
  name: 'price-changed-jobs',
  events: [
    'created',
    'updated',
    'assigned',
    'unassigned',
    'status_changed',
    'arrived',
    'reopened',
    'restored',
    'undone',
  ],
  run: ({ changes }, { inTenant }) =>
    inTenant(async (tx) => {
      if (!(await hasPrices(tx))) return;
      const created = changes.flatMap(({ job_id, event }) => (event === 'created' ? job_id : []));
      if (created.length > 0) await inheritCards(tx, created);
      await refreshPrices(tx, [...new Set(changes.map(({ job_id }) => job_id))]);
    }),
};

export const repriceJobs: Task<{ job_ids: string[] }> = {
  ...REPRICE_JOBS,
  run: ({ job_ids }, context) => refreshInSteps(context, job_ids),
};

/** Reprices the next jobs that are on no invoice, and answers the last of them, or null when there are no more. */
export async function repriceStep(tx: TenantTransaction, after: string | null): Promise<string | null> {
  const jobs = await tx.db
    .selectFrom('jobs')
    .select('id')
    .$if(after !== null, (query) => query.where('id', '>', after))
    .where((where) => where.not(isInvoiced))
    .orderBy('id')
    .limit(JOBS_PER_STEP)
    .execute();
  const ids = jobs.map(({ id }) => id);
  await refreshPrices(tx, ids);
  return ids.length === JOBS_PER_STEP ? (ids.at(-1) ?? null) : null;
}

export const repriceAll: Task<{ run_id: string; after: string | null }> = {
  ...REPRICE_ALL,
  run: ({ run_id, after }, { inTenant }) =>
    inTenant(async (tx) => {
      const isCurrent = await tx.db
        .selectFrom('repricings')
        .selectAll()
        .where('run_id', '=', run_id)
        .executeTakeFirst();
      if (!isCurrent) return;
      const last = await repriceStep(tx, after);
      if (last) return tx.enqueue(REPRICE_ALL, { run_id, after: last });
      await tx.db.deleteFrom('repricings').where('run_id', '=', run_id).execute();
      announcePrices(tx);
    }),
};
