import { sumOf } from '@kerbside/domain/cash/money';
import type { DriverDay } from '@kerbside/domain/driver/driver-day';
import { sql } from 'kysely';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';

/** A payment is taken at the very instant of its proof. */
const actionId = sql<string | null>`(
  select action_id from proofs
  where proofs.job_id = entry.job_id and proofs.happened_at = entry.created_at and proofs.flag is distinct from 'undone'
  limit 1
)`;

/** The money that stands to a driver's name on a date, wherever its jobs have gone since. */
export async function readTakings(
  tx: TenantTransaction,
  vehicleId: string,
  date: string,
): Promise<Pick<DriverDay, 'payments' | 'cash_handed_in'>> {
  const entries = await tx.db
    .selectFrom('cash_entries as entry')
    .leftJoin('jobs', 'jobs.id', 'entry.job_id')
    .select(['entry.id', 'kind', 'amount', 'method', 'reverses_id', 'do_number', actionId.as('action_id')])
    .where('entry.date', '=', date)
    .where('entry.vehicle_id', '=', vehicleId)
    .orderBy('entry.created_at')
    .execute();
  const voided = new Set(entries.map(({ reverses_id }) => reverses_id));
  const standing = entries.filter(({ id, reverses_id }) => !reverses_id && !voided.has(id));
  return {
    payments: standing
      .filter(({ kind }) => kind === 'payment')
      .map(({ action_id, do_number, amount, method }) => ({ action_id, do_number, amount, method })),
    cash_handed_in: sumOf(
      standing.flatMap(({ kind, amount }) => (kind === 'collection' ? amount : [])),
    ).toFixed(),
  };
}
