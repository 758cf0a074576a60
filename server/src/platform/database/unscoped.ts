import { Kysely, PostgresDialect } from 'kysely';
import type { Database } from './open-database';
import type { Tables } from './tables';

const builders = new WeakMap<Database, Kysely<Tables>>();

/**
 * Queries that see every organisation. Besides the platform, only `features/credentials` may import this;
 * the import rules refuse anyone else. Never use it inside `inTenant`: the embedded engine has one connection.
 */
export function unscoped(database: Database): Kysely<Tables> {
  let builder = builders.get(database);
  if (!builder) {
    builder = new Kysely<Tables>({ dialect: new PostgresDialect({ pool: database.pool }) });
    builders.set(database, builder);
  }
  return builder;
}
