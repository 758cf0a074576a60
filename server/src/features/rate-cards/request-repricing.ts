import { sql } from 'kysely';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { newId } from '../../platform/ids';
import type { TaskName } from '../../platform/queue/task';
import { announcePrices } from './rate-access';

export const REPRICE_ALL: TaskName<{ run_id: string; after: string | null }> = { name: 'reprice-all' };
export const REPRICE_JOBS: TaskName<{ job_ids: string[] }> = { name: 'reprice-jobs' };

/** False while there is no price to keep up, so that those who use no rate cards pay nothing for them. */
export async function hasPrices({ db }: TenantTransaction): Promise<boolean> {
  const { found } = await db
    .selectNoFrom(
      sql<boolean>`exists (select from rate_cards) or exists (select from job_prices)`.as('found'),
    )
    .executeTakeFirstOrThrow();
  return found;
}

/** Call it on changing something that any job's price may depend on. It takes over from a run under way. */
export async function requestRepricing(tx: TenantTransaction): Promise<void> {
  if (!(await hasPrices(tx))) return;
  const run_id = newId();
  await tx.db
    .insertInto('repricings')
    .values({ run_id })
    .onConflict((conflict) => conflict.column('organisation_id').doUpdateSet({ run_id }))
    .execute();
  tx.enqueue(REPRICE_ALL, { run_id, after: null });
  announcePrices(tx);
}

/** For a change to jobs that writes no history, such as a geocoded position or leaving an invoice. */
export async function repriceLater(tx: TenantTransaction, jobIds: string[]): Promise<void> {
  if (jobIds.length > 0 && (await hasPrices(tx))) tx.enqueue(REPRICE_JOBS, { job_ids: jobIds });
}
