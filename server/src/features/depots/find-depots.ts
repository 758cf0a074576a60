import { sql } from 'kysely';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { notFound } from '../../platform/errors';
import type { DepotRow } from './tables';

/** Whoever holds it decides which names are free, which depot is the default and which may be deleted. */
export function lockDepots(tx: TenantTransaction): Promise<void> {
  return tx.lock('depots');
}

/** Every depot, the default first. */
export function listDepots(tx: TenantTransaction): Promise<DepotRow[]> {
  return tx.db
    .selectFrom('depots')
    .selectAll()
    .orderBy('is_default', 'desc')
    .orderBy(sql`lower(name)`)
    .execute();
}

export function findDepot(tx: TenantTransaction, id: string): Promise<DepotRow> {
  return tx.db.selectFrom('depots').selectAll().where('id', '=', id).executeTakeFirstOrThrow(notFound);
}

export function findDepotByName(tx: TenantTransaction, name: string): Promise<DepotRow | undefined> {
  return tx.db
    .selectFrom('depots')
    .selectAll()
    .where(sql<boolean>`lower(name) = lower(${name.trim()})`)
    .executeTakeFirst();
}
