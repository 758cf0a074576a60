import { MAX_SPREAD_STOPS } from '@kerbside/domain/vehicles/replanning';
import type { Actor } from '../../platform/actor';
import { ApiError, invalidField } from '../../platform/errors';
import { message } from '../../platform/messages';
import type { Services } from '../../platform/services';
import type { Round, RoundStop } from '../rounds/round';
import { findPlace } from './find-place';
import { type ReplanSituation, readReplan, withHandOver } from './read-replan';
import type { ReplanPreview } from './schemas';
import { viewProposal } from './view-proposal';

const TRIES_PER_VAN = 6;

type Orders = { round: Round; stops: readonly RoundStop[] }[];

export function checkMaySpread({ organisation }: Actor, vanCount: number): void {
  if (vanCount > 1 && !organisation.features.includes('multi_driver_routing'))
    throw new ApiError('plan_required', message('replanning.needsPlan'));
}

/** In the order that they had, after any stops of the spare van's own. */
function handToSpare({ receivers, moved, handOver }: ReplanSituation): Orders {
  return receivers.map((round) => ({
    round,
    stops: [...withHandOver(round, round.stops, handOver, moved).stops, ...moved],
  }));
}

/** Each stop in turn takes its cheapest place. Those with the least time to spare choose first. */
async function spread({ receivers, moved, handOver, timer }: ReplanSituation): Promise<Orders> {
  if (moved.length > MAX_SPREAD_STOPS)
    throw new ApiError('invalid_data', message('replanning.tooManyToSpread', { max: MAX_SPREAD_STOPS }));
  const newStops = handOver ? [handOver, ...moved] : moved;
  await timer.measureAround(receivers, newStops);
  const vans = receivers.map((round) => {
    const time = timer.timerFor(round, newStops);
    return { time, travel: timer.travelOf(round), before: time(round.stops) };
  });

  const deadline = ({ window_to }: RoundStop) => window_to ?? '24:00';
  for (const stop of moved.toSorted((a, b) => deadline(a).localeCompare(deadline(b)))) {
    const openings = vans.map((van) => ({
      ...van,
      ...withHandOver(van.before.round, van.before.stops, handOver, [stop]),
    }));
    const after = await findPlace(openings, stop, TRIES_PER_VAN);
    for (const van of vans) if (after?.round === van.before.round) van.before = after;
  }
  return vans.map((van) => van.before).filter(({ round, stops }) => stops.length > round.stops.length);
}

/** What would become of a van's remaining stops. It changes nothing. */
export async function previewReplan(
  services: Services,
  actor: Actor,
  vehicleId: string,
  request: ReplanPreview,
) {
  const { strategy, vehicle_ids: receiverIds } = request;
  if (strategy === 'spare' && receiverIds.length > 1)
    throw invalidField('vehicle_ids', 'too_many', message('replanning.oneSpare'));
  checkMaySpread(actor, receiverIds.length);
  const situation = await readReplan(services, actor, { ...request, vehicleId, receiverIds });
  const { giver, moved, timer } = situation;

  const rounds = [];
  for (const { round, stops } of strategy === 'spare' ? handToSpare(situation) : await spread(situation))
    rounds.push(viewProposal(await timer.time(round), await timer.time(round, stops)));
  return {
    finished_count: giver.finishedCount,
    moved_count: moved.length,
    is_estimate: timer.isEstimate,
    rounds,
  };
}
