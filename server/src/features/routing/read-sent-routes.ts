import type { PlanRoute, PlanSettings } from '@kerbside/domain/routing/plan';
import { sql } from 'kysely';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';

export interface SentRoute {
  setup: Omit<PlanRoute, 'stops' | 'times'>;
  settings: PlanSettings;
}

/** For each vehicle that was given a route for a day, how the latest was set up. */
export async function readSentRoutes(tx: TenantTransaction, date: string): Promise<Map<string, SentRoute>> {
  const { rows } = await sql<SentRoute>`
    select route::jsonb - 'stops' - 'times' as setup, settings
    from route_plans, json_array_elements(routes) as route
    where date = ${date} and route ->> 'sent' in ('with_driver', 'release')
    order by updated_at`.execute(tx.db);
  return new Map(rows.map((row) => [row.setup.vehicle_id, row]));
}
