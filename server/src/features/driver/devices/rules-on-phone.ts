import type { PodRules } from '@kerbside/domain/driver/pod-settings';
import { type SqlBool, sql } from 'kysely';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';

/** Notes the POD settings that a van's phone is being sent. It writes only when they have changed. */
export async function noteRulesOnPhone(
  tx: TenantTransaction,
  vehicleId: string,
  rules: PodRules,
): Promise<void> {
  const pod_rules = JSON.stringify(rules);
  await tx.db
    .updateTable('driver_devices')
    .set({ pod_rules })
    .where('vehicle_id', '=', vehicleId)
    .where(sql<SqlBool>`pod_rules is distinct from ${pod_rules}::jsonb`)
    .execute();
}

export async function readRulesOnPhone(tx: TenantTransaction, vehicleId: string): Promise<PodRules | null> {
  const device = await tx.db
    .selectFrom('driver_devices')
    .select('pod_rules')
    .where('vehicle_id', '=', vehicleId)
    .executeTakeFirst();
  return device?.pod_rules ?? null;
}
