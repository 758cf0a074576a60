import { HOLDING_STATUSES } from '@kerbside/domain/lockers/booking-status';
import { sql } from 'kysely';
import { anyText } from '../../../platform/database/any-of';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { notFound } from '../../../platform/errors';
import type { StationRow } from '../tables';

export interface Station extends StationRow {
  lockers_in_use: number;
}

/** Whoever holds it decides which lockers are free. Take it before D.O. numbers and jobs. */
export const lockLockers = (tx: TenantTransaction): Promise<void> => tx.lock('lockers');

export function selectStations(tx: TenantTransaction) {
  const inUse = sql<number>`(
    select count(*) from locker_bookings
    where station_id = locker_stations.id and status = ${anyText(HOLDING_STATUSES)}
  )`;
  return tx.db.selectFrom('locker_stations').selectAll().select(inUse.as('lockers_in_use'));
}

export function findStation(tx: TenantTransaction, id: string): Promise<Station> {
  return selectStations(tx).where('id', '=', id).executeTakeFirstOrThrow(notFound);
}

export const freeLockers = ({ locker_count, lockers_in_use }: Station): number =>
  Math.max(0, locker_count - lockers_in_use);
