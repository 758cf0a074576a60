import { dateInZone } from '@kerbside/domain/dates/calendar-date';
import type { Actor } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { ApiError, invalidField } from '../../platform/errors';
import { message } from '../../platform/messages';
import { columnOutOfScope } from '../jobs/job-access';
import { readRounds } from '../rounds/read-rounds';
import type { Round } from '../rounds/round';
import type { VehicleRow } from '../vehicles/tables';

/** Whoever changes a round must belong to the groups of all its jobs. */
export function isOwnRound(actor: Actor, { stops }: Round): boolean {
  return stops.every((stop) => !stop.progress || !columnOutOfScope(actor, stop));
}

export function refusePastDate(tx: TenantTransaction, { organisation }: Actor, date: string): void {
  if (date < dateInZone(tx.now, organisation.timeZone))
    throw invalidField('date', 'invalid', message('replanning.pastDate'));
}

/** The rounds of these vehicles, in their order. */
export async function readOwnRounds(
  tx: TenantTransaction,
  actor: Actor,
  date: string,
  vehicles: VehicleRow[],
) {
  refusePastDate(tx, actor, date);
  const rounds = await readRounds(tx, actor.organisation, date, vehicles);
  const foreign = rounds.find((round) => !isOwnRound(actor, round));
  if (foreign)
    throw new ApiError(
      'forbidden',
      message('replanning.otherGroups', { vehicle: foreign.route.vehicle_name }),
    );
  return rounds;
}
