import { groupBy } from '@kerbside/domain/lists/group-by';
import { sql } from 'kysely';
import { anyOf } from '../../platform/database/any-of';
import { insertRows } from '../../platform/database/insert-rows';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { ANNOUNCED_COLUMNS, announceJobs } from '../jobs/changes/announce-jobs';
import type { LiveEta } from './tables';

/** A smaller drift is not worth a refetch on every screen and phone. */
const WORTH_TELLING_MILLISECONDS = 120_000;

export interface EtaChange extends LiveEta {
  /** Null for a job's first live ETA. */
  before: Pick<LiveEta, 'eta' | 'is_late'> | null;
}

/** Told of new ETAs in the transaction that stores them, so it should only decide and enqueue. */
export type EtaSubscriber = (tx: TenantTransaction, changes: EtaChange[]) => Promise<void>;

const differs = (before: LiveEta | undefined, after: LiveEta) =>
  before?.is_late !== after.is_late ||
  before.vehicle_id !== after.vehicle_id ||
  before.date !== after.date ||
  Math.abs(before.eta.getTime() - after.eta.getTime()) >= WORTH_TELLING_MILLISECONDS;

/** Replaces these vans' ETAs. A van's are written all together or not at all, so that they stay in order. */
export async function storeEtas(
  tx: TenantTransaction,
  vehicleIds: string[],
  etas: LiveEta[],
  subscribers: EtaSubscriber[],
): Promise<void> {
  await tx.lock('live etas');
  const wanted = new Set(etas.map(({ job_id }) => job_id));
  const rows = await tx.db
    .selectFrom('live_etas')
    .selectAll()
    .where((row) => row('vehicle_id', '=', anyOf(vehicleIds)).or('job_id', '=', anyOf([...wanted])))
    .execute();
  const stored = new Map(rows.map((row) => [row.job_id, row]));
  const gone = [...stored.keys()].filter((id) => !wanted.has(id));
  const changed = [...groupBy(etas, (eta) => eta.vehicle_id).values()]
    .filter((round) => round.some((eta) => differs(stored.get(eta.job_id), eta)))
    .flat();
  const ids = [...gone, ...changed.map(({ job_id }) => job_id)];
  if (ids.length === 0) return;

  await tx.db.deleteFrom('live_etas').where('job_id', '=', anyOf(gone)).execute();
  await insertRows(
    tx,
    'live_etas',
    changed,
    sql`on conflict (organisation_id, job_id) do update
      set (vehicle_id, date, eta, is_late) = (excluded.vehicle_id, excluded.date, excluded.eta, excluded.is_late)`,
  );
  announceJobs(
    tx,
    await tx.db.selectFrom('jobs').select(ANNOUNCED_COLUMNS).where('id', '=', anyOf(ids)).execute(),
  );

  const changes = changed.map((eta) => ({ ...eta, before: stored.get(eta.job_id) ?? null }));
  for (const subscriber of changes.length > 0 ? subscribers : []) await subscriber(tx, changes);
}
