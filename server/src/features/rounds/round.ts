import { groupBy } from '@kerbside/domain/lists/group-by';
import type { LatLng } from '@kerbside/domain/positions/distance';
import { isLocated, type PlanJob, type PlanRoute, type PlanSettings } from '@kerbside/domain/routing/plan';
import type { JobRow } from '../jobs/tables';

/** Stands in for a place when nothing better is known. Driving to it or from it takes no time. */
export const NOWHERE: LatLng = { lat: 0, lng: 0 };

type JobProgress = Pick<JobRow, 'eta_time' | 'pick_up_stage'>;

/** A job or a hand-over. */
export interface RoundStop extends PlanJob {
  place: LatLng;
  /** False when `place` only stands in for an address that was not found. Such a stop has no ETA. */
  isPlaced: boolean;
  /** The earlier job before which a plan put its pick-up. Otherwise that comes just before its own stop. */
  pickUpBefore?: string;
  /** Null for a hand-over. `seen` is the job as it was read, with no stand-in. */
  progress: (JobProgress & { seen: PlanJob }) | null;
}

/** What a van is doing, and since which second of the day. A `standing` van cannot leave before `since`. */
export interface Activity {
  kind: 'standing' | 'heading' | 'arrived';
  since: number;
}

export interface PendingHandOver {
  id: string;
  from_vehicle_id: string;
  job_ids: string[];
  place: LatLng | null;
  address: string | null;
  sequence: number | null;
}

/** What is left of one van's day, as the jobs table has it, whether it was planned or assigned by hand. */
export interface Round {
  date: string;
  /** Its `start` is where the van is now, and its break and capacity are what is left of them. */
  route: PlanRoute;
  settings: PlanSettings;
  etaAdjustmentSeconds: number;
  /** The share of the usual speed that traffic leaves. */
  speedFactor: number;
  stops: RoundStop[];
  /** How many of the first stops nothing may be put before: the one under way, and any hand-over. */
  fixedCount: number;
  /** The job to whose pick-up it is on its way. */
  fetchingId: string | null;
  activity: Activity;
  /** The second of the day that it is now, or 0 for a later date. */
  nowSeconds: number;
  /** Whether it has set off for, picked up or finished any job. */
  hasBegun: boolean;
  /** It has yet to begin a route that was sent to it, and leaves as a plan has it: later, when that saves waiting. */
  leavesAsPlanned: boolean;
  /** Whether it has finished its shift or handed its parcels to others. */
  hasSignedOff: boolean;
  finishedCount: number;
  /** The highest sequence among its finished jobs. */
  lastSequence: number;
  handOvers: PendingHandOver[];
}

export const isNowhere = ({ lat, lng }: LatLng): boolean => lat === NOWHERE.lat && lng === NOWHERE.lng;

export const placesOf = ({ pick_up, place }: RoundStop): LatLng[] =>
  pick_up?.place ? [pick_up.place, place] : [place];

/** Every time that the van would stop for these, pick-ups included. */
export function visitsOf({ fetchingId }: Round, stops: readonly RoundStop[]) {
  const visits: { stop: RoundStop; pickup: boolean; place: LatLng }[] = [];
  const waiting = new Set(stops.filter(({ pick_up }) => pick_up));
  const early = groupBy([...waiting], ({ pickUpBefore }) => pickUpBefore);
  function fetch(stop: RoundStop): void {
    if (waiting.delete(stop)) visits.push({ stop, pickup: true, place: stop.pick_up?.place ?? stop.place });
  }

  for (const stop of waiting) if (stop.id === fetchingId) fetch(stop);
  for (const stop of stops) {
    for (const other of [...(early.get(stop.id) ?? []), stop]) fetch(other);
    visits.push({ stop, pickup: false, place: stop.place });
  }
  return visits;
}

export function pathOf(round: Round, stops: readonly RoundStop[]): LatLng[] {
  const { start, end } = round.route;
  return [start, ...visitsOf(round, stops).map(({ place }) => place), ...(end ? [end] : [])];
}

export function handOverStop(id: string, place: LatLng, address: string | null, minutes: number): RoundStop {
  return {
    id,
    do_number: '',
    type: 'Delivery',
    recipient: null,
    address: address ?? '',
    place,
    isPlaced: !isNowhere(place),
    progress: null,
    window_from: null,
    window_to: null,
    service_minutes: minutes,
    load: { kg: 0, m3: 0, units: 0 },
    priority: null,
    zone: null,
    group_id: null,
    contractor_group_id: null,
    pick_up: null,
    vehicle_id: null,
    job_sequence: null,
  };
}

/** Gives a job whose address was not found the place of its neighbour, so that it keeps its turn and its time. */
export function toRoundStop(job: PlanJob, { eta_time, pick_up_stage }: JobProgress, near: LatLng): RoundStop {
  const pick_up = job.pick_up && { ...job.pick_up, place: job.pick_up.place ?? near };
  const place = job.place ?? pick_up?.place ?? near;
  return {
    ...job,
    pick_up,
    place,
    isPlaced: isLocated(job),
    progress: { seen: job, eta_time, pick_up_stage },
  };
}
