import { anyText } from '../../platform/database/any-of';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import type { Services } from '../../platform/services';
import { recordPositions } from '../positions/record-positions';
import { type Report, toFix } from './read-report';

const MAX_BATCH = 500;
/** So that the database writes one batch while this process prepares another. A tracker keeps to one lane. */
const LANES = 2;

interface Waiting {
  deviceHash: string;
  fix: NonNullable<Report['fix']>;
  resolve(isKnown: boolean): void;
  reject(error: unknown): void;
}

/** Each tracker is looked up again here, so that one that was removed stores nothing more. */
async function record(tx: TenantTransaction, batch: Waiting[]): Promise<Map<string, unknown>> {
  const rows = await tx.db
    .selectFrom('trackers')
    .select(['device_hash', 'vehicle_id', 'speed_unit'])
    .where('device_hash', '=', anyText(batch.map(({ deviceHash }) => deviceHash)))
    .execute();
  const trackers = new Map(rows.map((row) => [row.device_hash, row]));
  await recordPositions(
    tx,
    batch.flatMap(({ deviceHash, fix }) => {
      const tracker = trackers.get(deviceHash);
      return tracker ? toFix(fix, tracker.vehicle_id, tracker.speed_unit) : [];
    }),
  );
  return trackers;
}

/** Fixes that arrive while a lane's last batch is being written go together in its next. */
export class ReportInbox {
  private readonly queues = new Map<string, Waiting[]>();

  constructor(private readonly inTenant: Services['inTenant']) {}

  /** Settles once the fix is committed; false when its tracker no longer exists. */
  add(organisationId: string, deviceHash: string, fix: Waiting['fix']): Promise<boolean> {
    return new Promise((resolve, reject) => {
      const waiting = { deviceHash, fix, resolve, reject };
      const lane = `${organisationId} ${deviceHash.charCodeAt(0) % LANES}`;
      const queue = this.queues.get(lane);
      if (queue) queue.push(waiting);
      else void this.drain(organisationId, lane, [waiting]);
    });
  }

  private async drain(organisationId: string, lane: string, queue: Waiting[]): Promise<void> {
    this.queues.set(lane, queue);
    while (queue.length > 0) {
      const batch = queue.splice(0, MAX_BATCH);
      try {
        const known = await this.inTenant(organisationId, (tx) => record(tx, batch));
        for (const { resolve, deviceHash } of batch) resolve(known.has(deviceHash));
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
    }
    this.queues.delete(lane);
  }
}
