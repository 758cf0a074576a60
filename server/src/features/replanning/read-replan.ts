import type { LatLng } from '@kerbside/domain/positions/distance';
import type { Actor } from '../../platform/actor';
import { ApiError, invalidField } from '../../platform/errors';
import { newId } from '../../platform/ids';
import { message } from '../../platform/messages';
import type { Services } from '../../platform/services';
import { listDepots } from '../depots/find-depots';
import { findAssignableVehicle } from '../jobs/changes/references';
import { handOverStop, type Round, type RoundStop } from '../rounds/round';
import { clockTime } from '../rounds/round-etas';
import { RoundTimer } from '../rounds/round-timer';
import { readRoutingSettings } from '../routing-settings/read-routing-settings';
import { findVehicle } from '../vehicles/find-vehicles';
import { readOwnRounds } from './read-own-rounds';
import type { Replan } from './schemas';

type Request = Pick<Replan, 'date' | 'hand_over'> & { vehicleId: string; receiverIds: string[] };

/** A collection has nothing on board yet, and nor has a job whose pick-up is still to come. */
export function isOnBoard({ type, pick_up, progress }: RoundStop): boolean {
  return !pick_up && (type === 'Delivery' || progress?.pick_up_stage === 'done');
}

/** Where the parcels are: with the van, or at a hand-over that it has not reached. */
function placeOfParcels({ route, handOvers: [pending] }: Round): { place: LatLng; address: string | null } {
  if (pending?.place) return { place: pending.place, address: pending.address };
  const { lat, lng, depot_id, address } = route.start;
  return { place: { lat, lng }, address: depot_id ? address : null };
}

/** The stops to give away, the rounds that may take them, and the hand-over if one is wanted and has a use. */
export async function readReplan(services: Services, actor: Actor, request: Request) {
  const { date, hand_over, vehicleId, receiverIds } = request;
  const { rounds, depot, minutes } = await services.inTenant(actor.organisation.id, async (tx) => {
    const vehicles = [await findVehicle(tx, actor, vehicleId)];
    if (receiverIds.includes(vehicleId))
      throw invalidField('vehicle_ids', 'invalid', message('replanning.sameVehicle'));
    for (const id of new Set(receiverIds)) vehicles.push(await findAssignableVehicle(tx, actor, id));
    return {
      rounds: await readOwnRounds(tx, actor, date, vehicles),
      depot: (await listDepots(tx)).find(({ id }) => id === hand_over),
      minutes: (await readRoutingSettings(tx)).hand_over_minutes,
    };
  });
  const [giver, ...receivers] = rounds as [Round, ...Round[]];
  if (!depot && hand_over !== 'none' && hand_over !== 'van')
    throw invalidField('hand_over', 'not_found', message('depots.unknown'));
  const moved = giver.stops.filter(({ progress }) => progress);
  if (moved.length === 0)
    throw new ApiError(
      'update_failed',
      message('replanning.nothingLeft', { vehicle: giver.route.vehicle_name }),
    );

  const timer = new RoundTimer(services, actor.organisation.id);
  const replan = { giver, receivers, moved, timer };
  if (hand_over === 'none' || !moved.some(isOnBoard)) return { ...replan, handOver: null };

  const { place, address } = depot
    ? { place: { lat: depot.lat, lng: depot.lng }, address: depot.address }
    : placeOfParcels(giver);
  const handOver = handOverStop(newId(), place, address, minutes);
  if (depot && giver.hasBegun) {
    const turningBack: Round = {
      ...giver,
      stops: [],
      activity: { kind: 'standing', since: giver.nowSeconds },
    };
    const { times } = await timer.time(turningBack, [handOver]);
    handOver.window_from = clockTime(times.stops[0]?.arrival_seconds ?? 0);
  }
  return { ...replan, handOver };
}

export type ReplanSituation = Awaited<ReturnType<typeof readReplan>>;

/** A van's stops with the hand-over next, if it takes any of these parcels, and the first place after that. */
export function withHandOver(
  round: Round,
  stops: readonly RoundStop[],
  handOver: RoundStop | null,
  taken: RoundStop[],
) {
  const isNeeded = handOver && !stops.includes(handOver) && taken.some(isOnBoard);
  const all = isNeeded ? stops.toSpliced(round.fixedCount, 0, handOver) : stops;
  return { stops: all, from: round.fixedCount + (handOver && all.includes(handOver) ? 1 : 0) };
}
