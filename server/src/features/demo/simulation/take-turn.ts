import { DRIVER_OPEN_STATUSES } from '@kerbside/domain/jobs/job-status';
import { addSeconds } from '../../../platform/clock';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import type { Watch } from '../../../platform/live/watchers';
import type { PhoneState } from '../tables';
import { codesTold } from './codes-told';
import { driveVan } from './drive-van';
import { driverApi, UnpairedError } from './driver-api';

export const TURN_SECONDS = 2;
/** If a process dies in a turn, another takes over after this long. */
const CLAIM_SECONDS = 30;

/** Null when the turn is not due, or another process has it. */
async function claimTurn(tx: TenantTransaction) {
  const depot = await tx.db
    .updateTable('demos')
    .set({ next_turn_at: addSeconds(tx.now, CLAIM_SECONDS) })
    .where('next_turn_at', '<=', tx.now)
    .returning(['depot_lat as lat', 'depot_lng as lng'])
    .executeTakeFirst();
  if (!depot) return null;

  const phones = await tx.db.selectFrom('demo_phones').selectAll().orderBy('vehicle_id').execute();
  // Assigning a job clears its place in the planned round.
  const visitorsJobs = await tx.db
    .selectFrom('jobs')
    .select('id')
    .where('vehicle_id', 'is not', null)
    .where('job_sequence', 'is', null)
    .where('status', 'in', DRIVER_OPEN_STATUSES)
    .execute();
  return { phones, depot, visitorsJobIds: new Set(visitorsJobs.map(({ id }) => id)), now: tx.now };
}

/** Moves every simulated driver on once. All that they know is in the database, so any process can do it. */
export async function takeTurn({ app, services, organisationId }: Omit<Watch, 'signal'>): Promise<void> {
  const turn = await services.inTenant(organisationId, claimTurn);
  if (!turn) return;

  const { phones, ...situation } = turn;
  const told = codesTold(services, organisationId);
  const states = new Map<string, PhoneState | null>();
  try {
    for (const { vehicle_id, secret, organisation_id, ...before } of phones) {
      const state = await driveVan(driverApi(app, secret), told, before, situation).catch(
        (error: unknown) => {
          // Pairing a real phone revokes the simulated one, whose driver then leaves for good.
          if (error instanceof UnpairedError) return null;
          throw error;
        },
      );
      states.set(vehicle_id, state);
    }
  } finally {
    await services.inTenant(organisationId, async ({ db }) => {
      for (const [id, state] of states) {
        if (state) await db.updateTable('demo_phones').set(state).where('vehicle_id', '=', id).execute();
        else await db.deleteFrom('demo_phones').where('vehicle_id', '=', id).execute();
      }
      await db
        .updateTable('demos')
        .set({ next_turn_at: addSeconds(turn.now, TURN_SECONDS) })
        .execute();
    });
  }
}
