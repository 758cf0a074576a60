import type { TenantTransaction } from '../../../platform/database/tenant-transaction';

/** An order's latest attempt that has not been deleted. */
export function readCurrentJob(tx: TenantTransaction, trackingToken: string | null) {
  return tx.db
    .selectFrom('jobs')
    .select(['id', 'do_number', 'status', 'resume_status', 'attempt', 'carrier', 'tracking_token'])
    .where('tracking_token', '=', trackingToken)
    .where('deleted_at', 'is', null)
    .orderBy('attempt', 'desc')
    .limit(1)
    .executeTakeFirst();
}

export type CurrentJob = NonNullable<Awaited<ReturnType<typeof readCurrentJob>>>;
