import type { LatLng } from '@kerbside/domain/positions/distance';
import { isHeadedTo } from '../jobs/changes/headings';
import { toPlanJob } from '../routing/plan-jobs';
import type { DayFacts, DayJob } from './read-day-facts';
import { handOverStop, isNowhere, type PendingHandOver, type RoundStop, toRoundStop } from './round';

/** The hand-overs at which a van is still to be given parcels for some of its open jobs. */
export function pendingHandOvers(
  { handOvers }: DayFacts,
  vehicleId: string,
  open: DayJob[],
): PendingHandOver[] {
  return handOvers
    .filter(({ to_vehicle_id, received_at }) => to_vehicle_id === vehicleId && !received_at)
    .filter(({ job_ids }) => open.some(({ id }) => job_ids.includes(id)))
    .map(({ lat, lng, ...rest }) => ({ ...rest, place: lat === null || lng === null ? null : { lat, lng } }));
}

/** A van's open jobs, the one that it is heading to first, with its hand-overs in their places. */
export function listStops(facts: DayFacts, open: DayJob[], handOvers: PendingHandOver[], start: LatLng) {
  const { pickUpSequences } = facts;
  const fetchingId = open.find(({ pick_up_stage }) => pick_up_stage === 'heading')?.id ?? null;
  // A job whose pick-up was planned ahead of other stops keeps its own turn.
  const heading = open.find((row) => isHeadedTo(row) && !pickUpSequences.has(row.id));
  const rows = heading ? [heading, ...open.filter((row) => row !== heading)] : open;
  const jobs = rows.map((row) => ({ row, job: toPlanJob(row, facts.actor) }));
  let near = isNowhere(start) ? (jobs.find(({ job }) => job.place)?.job.place ?? start) : start;
  const stops: RoundStop[] = jobs.map(({ row, job }) => {
    const stop = toRoundStop(job, row, near);
    near = stop.place;
    const sequence = pickUpSequences.get(job.id);
    const follows = (other: DayJob) => other !== heading && (other.job_sequence ?? 0) >= (sequence ?? 0);
    return sequence === undefined ? stop : { ...stop, pickUpBefore: rows.find(follows)?.id };
  });

  let fixedCount = heading ? 1 : 0;
  for (const { id, place, address, sequence } of handOvers) {
    const follows = (stop: RoundStop, index: number) =>
      index >= fixedCount && (sequence === null || (stop.job_sequence ?? sequence) >= sequence);
    const index = Math.max(fixedCount, stops.findIndex(follows));
    const where = place ?? stops[index - 1]?.place ?? start;
    stops.splice(index, 0, handOverStop(id, where, address, facts.settings.hand_over_minutes));
    fixedCount = index + 1;
  }
  return { stops, fixedCount, fetchingId };
}
