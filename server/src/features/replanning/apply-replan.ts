import { groupBy } from '@kerbside/domain/lists/group-by';
import type { Actor } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { invalidField } from '../../platform/errors';
import { newId } from '../../platform/ids';
import { message } from '../../platform/messages';
import type { Services } from '../../platform/services';
import { createHandOver } from '../driver/hand-overs/hand-overs';
import type { RoundStop } from '../rounds/round';

import type { TimedRound } from '../rounds/round-timer';
import { placeAmong } from './place-among';
import { checkMaySpread } from './preview-replan';
import { isOnBoard, type ReplanSituation, readReplan, withHandOver } from './read-replan';
import type { Replan } from './schemas';
import { changedMeanwhile, numberStops, writeRounds } from './write-rounds';

/** Parcels that the van was still to be handed are with whoever was to hand them over. */
async function arrangeHandOvers(
  tx: TenantTransaction,
  { giver, moved, handOver }: ReplanSituation,
  timed: TimedRound,
) {
  const meeting = numberStops(timed).find(({ stop }) => stop === handOver);
  if (!meeting) return;
  const { date, route } = timed.round;
  const holderOf = ({ id }: RoundStop) =>
    giver.handOvers.find(({ job_ids }) => job_ids.includes(id))?.from_vehicle_id ?? giver.route.vehicle_id;
  const parcels = timed.stops.filter((stop) => moved.includes(stop) && isOnBoard(stop));

  for (const [fromVehicleId, stops] of groupBy(parcels, holderOf)) {
    if (fromVehicleId === route.vehicle_id) continue;
    await createHandOver(tx, {
      date,
      fromVehicleId,
      toVehicleId: route.vehicle_id,
      jobIds: stops.map(({ id }) => id),
      place: meeting.stop.isPlaced ? meeting.stop.place : null,
      address: meeting.stop.address || null,
      etaTime: meeting.eta_time,
      sequence: meeting.sequence,
    });
  }
}

/**
 * Moves a van's remaining stops as a preview had them, as one action that can be undone. A stop that was finished
 * since stays where it is; one that the van was given since makes it a conflict.
 */
export async function applyReplan(services: Services, caller: Actor, vehicleId: string, request: Replan) {
  const actor = { ...caller, actionId: newId() };
  const orders = new Map(request.rounds.map(({ vehicle_id, job_ids }) => [vehicle_id, job_ids]));
  checkMaySpread(actor, orders.size);
  const situation = await readReplan(services, actor, {
    ...request,
    vehicleId,
    receiverIds: [...orders.keys()],
  });
  const { receivers, moved, handOver, timer } = situation;

  for (const { id } of moved) {
    const takers = [...orders.values()].filter((order) => order.includes(id)).length;
    if (takers === 0) throw changedMeanwhile();
    if (takers > 1) throw invalidField('rounds', 'invalid', message('replanning.onTwoVans'));
  }

  const rounds: TimedRound[] = [];
  for (const round of receivers) {
    const order = orders.get(round.route.vehicle_id) ?? [];
    const taken = moved.filter(({ id }) => order.includes(id));
    const { stops, from } = withHandOver(round, round.stops, handOver, taken);
    if (taken.length > 0) rounds.push(await timer.time(round, placeAmong(stops, from, taken, order)));
  }

  await services.inTenant(actor.organisation.id, async (tx) => {
    await writeRounds(tx, actor, rounds);
    for (const timed of rounds) await arrangeHandOvers(tx, situation, timed);
  });
  return { moved_count: moved.length, action_id: actor.actionId };
}
