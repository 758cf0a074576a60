import { sql } from 'kysely';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { notFound } from '../../platform/errors';
import type { VehicleSearch } from './schemas';
import type { VehicleRow } from './tables';

/** Pads numbers so that "Van 2" comes before "Van 10", in a collation that both engines share. */
const NATURAL_NAME = sql`regexp_replace(
  regexp_replace(lower(name), '([0-9]+)', '0000000000\\1', 'g'), '0*([0-9]{10})', '\\1', 'g'
) collate "C"`;

export function undeletedVehicles(tx: TenantTransaction) {
  return tx.db.selectFrom('vehicles').where('deleted_at', 'is', null);
}

export async function searchVehicles(
  tx: TenantTransaction,
  { query = '', sort, page, limit }: VehicleSearch,
) {
  const matching = undeletedVehicles(tx).where(sql<boolean>`strpos(lower(name), lower(${query})) > 0`);
  const direction = sort.startsWith('-') ? 'desc' : 'asc';
  const rows = await matching
    .selectAll()
    .orderBy(sort.endsWith('name') ? NATURAL_NAME : sql.ref('created_at'), direction)
    .orderBy('id', direction)
    .limit(limit)
    .offset((page - 1) * limit)
    .execute();
  const { total } = await matching
    .select(sql<number>`count(*)::integer`.as('total'))
    .executeTakeFirstOrThrow();
  return { rows, total };
}

export function findVehicle(tx: TenantTransaction, id: string): Promise<VehicleRow> {
  return undeletedVehicles(tx).selectAll().where('id', '=', id).executeTakeFirstOrThrow(notFound);
}
