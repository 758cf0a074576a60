import { isClosed, isReleased } from '@kerbside/domain/jobs/job-status';
import { distanceMeters } from '@kerbside/domain/positions/distance';
import type { Actor } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { ApiError, notFound } from '../../platform/errors';
import { newId } from '../../platform/ids';
import { message } from '../../platform/messages';
import type { Services } from '../../platform/services';

import { findAssignableVehicle } from '../jobs/changes/references';

import { readRounds } from '../rounds/read-rounds';
import { isNowhere, NOWHERE, pathOf, type Round, type RoundStop, toRoundStop } from '../rounds/round';
import { RoundTimer } from '../rounds/round-timer';
import { isUnderWay, selectPlanningRows, toPlanJob } from '../routing/plan-jobs';
import { reachedVehicles } from '../vehicles/find-vehicles';
import { costOfChange, findPlace } from './find-place';
import { placeAmong } from './place-among';
import { isOwnRound, readOwnRounds, refusePastDate } from './read-own-rounds';
import type { FitIn } from './schemas';
import { viewProposal } from './view-proposal';
import { changedMeanwhile, writeRounds } from './write-rounds';

const VANS_TRIED = 20;
const SUGGESTIONS = 5;
/** Sending out another van takes more than its driving. */
const PRICE_OF_AN_IDLE_VAN = 1800;

async function readNewStop(tx: TenantTransaction, actor: Actor, id: string) {
  const job = await selectPlanningRows(tx, actor).where('id', '=', id).executeTakeFirstOrThrow(notFound);
  const refuse = (key: 'finished' | 'held' | 'underWay' | 'notPlaced') =>
    new ApiError('update_failed', message(`replanning.cannotFitIn.${key}`, { number: job.do_number }));
  if (isClosed(job.status)) throw refuse('finished');
  if (job.status === 'on_hold') throw refuse('held');
  if (job.vehicle_id && isUnderWay(job)) throw refuse('underWay');
  const stop = toRoundStop(toPlanJob(job, actor), job, NOWHERE);
  if (!stop.isPlaced) throw refuse('notPlaced');
  refusePastDate(tx, actor, job.date);
  return { job, stop };
}

function without(round: Round, { id }: RoundStop): Round {
  const isOther = (stop: RoundStop) => stop.id !== id;
  const fixedCount = round.stops.slice(0, round.fixedCount).filter(isOther).length;
  return { ...round, stops: round.stops.filter(isOther), fixedCount };
}

/** The vans that pass nearest. One with no stops must be on duty, and be known to start somewhere. */
function shortlist(rounds: Round[], stop: RoundStop): Round[] {
  const metersTo = (round: Round) =>
    Math.min(...pathOf(round, round.stops).map((place) => distanceMeters(place, stop.place)));
  const isBusy = (round: Round) => round.stops.length > 0;
  return rounds
    .filter((round) => isBusy(round) || !(round.hasSignedOff || isNowhere(round.route.start)))
    .map((round) => ({ round, meters: metersTo(round) }))
    .sort((a, b) => Number(isBusy(b.round)) - Number(isBusy(a.round)) || a.meters - b.meters)
    .slice(0, VANS_TRIED)
    .map(({ round }) => round);
}

/** The best place for a job on each of the vans that could best take it. It changes nothing. */
export async function suggestPlaces(services: Services, actor: Actor, jobId: string) {
  const { job, stop, all } = await services.inTenant(actor.organisation.id, async (tx) => {
    const found = await readNewStop(tx, actor, jobId);
    const vehicles = await reachedVehicles(tx, actor)
      .selectAll()
      .where('disabled', '=', false)
      .orderBy('name')
      .execute();
    return { ...found, all: await readRounds(tx, actor.organisation, found.job.date, vehicles) };
  });
  const rounds = shortlist(
    all.filter((round) => isOwnRound(actor, round)).map((round) => without(round, stop)),
    stop,
  );
  const timer = new RoundTimer(services, actor.organisation.id);
  await timer.measureAround(rounds, [stop]);

  const found = [];
  for (const round of rounds) {
    const time = timer.timerFor(round, [stop]);
    const before = time(round.stops);
    const opening = {
      before,
      stops: round.stops,
      from: round.fixedCount,
      time,
      travel: timer.travelOf(round),
    };
    const after = (await findPlace([opening], stop)) ?? before;
    const isIdle = round.stops.length === 0 && !round.hasBegun;
    found.push({
      before,
      after,
      cost: costOfChange(before.times, after.times) + (isIdle ? PRICE_OF_AN_IDLE_VAN : 0),
    });
  }

  const suggestions = [];
  for (const { before, after } of found.sort((a, b) => a.cost - b.cost).slice(0, SUGGESTIONS))
    suggestions.push(viewProposal(before, await timer.time(after.round, after.stops)));
  return {
    do_number: job.do_number,
    address: job.address,
    vehicle_id: job.vehicle_id,
    is_released: isReleased(job.status),
    needs_loading: job.type === 'Delivery' && !stop.pick_up,
    is_estimate: timer.isEstimate,
    suggestions,
  };
}

/** Puts a job where a suggestion had it, as one action that can be undone. */
export async function fitIn(services: Services, caller: Actor, jobId: string, request: FitIn) {
  const actor = { ...caller, actionId: newId() };
  const { stop, round } = await services.inTenant(actor.organisation.id, async (tx) => {
    const found = await readNewStop(tx, actor, jobId);
    const vehicle = await findAssignableVehicle(tx, actor, request.vehicle_id);
    const [whole] = await readOwnRounds(tx, actor, found.job.date, [vehicle]);
    if (!whole || found.job.vehicle_id !== request.seen_vehicle_id) throw changedMeanwhile();
    return { stop: found.stop, round: without(whole, found.stop) };
  });
  const order = request.job_ids.includes(jobId) ? request.job_ids : [...request.job_ids, jobId];
  const stops = placeAmong(round.stops, round.fixedCount, [stop], order);
  const timed = await new RoundTimer(services, actor.organisation.id).time(round, stops);
  await services.inTenant(actor.organisation.id, (tx) =>
    writeRounds(tx, actor, [timed], { release: request.release }),
  );
  return { moved_count: 1, action_id: actor.actionId };
}
