import { Migrator, sql } from 'kysely';
import type { Logger } from 'pino';
import { ConfigError } from '../../config';
import { MIGRATIONS } from '../../migrations/migrations';
import type { Database } from './open-database';
import { unscoped } from './unscoped';

/** Applies what is missing in one transaction, under a lock, so that processes may start together. */
export async function migrate(database: Database, log: Logger): Promise<void> {
  const migrations = Object.entries(MIGRATIONS).map(([name, script]) => [
    name,
    { up: (db: ReturnType<typeof unscoped>) => sql.raw(script).execute(db) },
  ]);
  const migrator = new Migrator({
    db: unscoped(database),
    provider: { getMigrations: async () => Object.fromEntries(migrations) },
    migrationTableSchema: 'public',
    migrationTableName: 'migrations',
    migrationLockTableName: 'migration_lock',
  });

  const { error, results = [] } = await migrator.migrateToLatest();
  if (error instanceof Error && /previously executed migration .* is missing/.test(error.message)) {
    throw new ConfigError(
      'The database was made by a newer Kerbside and was left untouched. Upgrade Kerbside.',
    );
  }
  if (error) throw error;
  if (results.length > 0) log.info({ migrations: results.map((result) => result.migrationName) }, 'migrated');
}
