import type { ParcelOwner } from '@kerbside/domain/driver/driver-day';
import { readParcelCode } from '@kerbside/domain/labels/parcel-code';
import { groupBy } from '@kerbside/domain/lists/group-by';
import { sql } from 'kysely';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';

/** A label older or newer than this is not one that lies about the depot. */
const SEARCHED_DAYS = 14;

/** The parcels that were scanned onto a van on a date, by job. */
export async function readLoadedParcels(tx: TenantTransaction, vehicleId: string, date: string) {
  const rows = await tx.db
    .selectFrom('loaded_parcels as loaded')
    .innerJoin('jobs', 'jobs.id', 'loaded.job_id')
    .select(['job_id', 'parcel', 'do_number', 'status'])
    .where('loaded.vehicle_id', '=', vehicleId)
    .where('loaded.date', '=', date)
    .orderBy('parcel')
    .execute();
  return groupBy(rows, ({ job_id }) => job_id);
}

/** The job that a scanned code names; of several, the one nearest to today. */
export async function findParcelOwner(
  tx: TenantTransaction,
  code: string,
  today: string,
): Promise<ParcelOwner | null> {
  const numbers = [code, ...readParcelCode(code).map(({ doNumber }) => doNumber)];
  const owner = await tx.db
    .selectFrom('jobs')
    .leftJoin('vehicles', 'vehicles.id', 'jobs.vehicle_id')
    .select(['do_number', 'date', 'status', 'vehicles.name as vehicle_name'])
    .where('jobs.deleted_at', 'is', null)
    .where((job) =>
      job.or([job('do_number', 'in', numbers), job.and({ date: today, tracking_number: code })]),
    )
    .where(sql<number>`abs(date - ${today}::date)`, '<=', SEARCHED_DAYS)
    .orderBy(sql`abs(date - ${today}::date)`)
    .orderBy('attempt', 'desc')
    .limit(1)
    .executeTakeFirst();
  return owner ?? null;
}
