import { setTimeout } from 'node:timers/promises';
import { sql } from 'kysely';
import { unscoped } from '../../src/platform/database/unscoped';
import type { Services } from '../../src/platform/services';

/** What follows from a run competes with it, as it would in use, but must not be timed in the next. */
export async function waitForQueue({ database }: Services): Promise<void> {
  const due = sql`select 1 from pgboss.job where state < 'completed' and start_after <= now() limit 1`;
  while ((await due.execute(unscoped(database))).rows.length > 0) await setTimeout(200);
}
