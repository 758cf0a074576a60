import { groupBy } from '@kerbside/domain/lists/group-by';
import type { RouteTimes } from '@kerbside/domain/routing/plan';
import { createRouteTimer } from '@kerbside/domain/routing/time-routes';
import { placeKey } from '@kerbside/domain/routing/travel';
import { createEvaluator } from '@kerbside/solver/evaluate';
import type { RoadServices } from '../roads/choose-engine';
import { profileOf } from '../routing/load-travel';
import { pathOf, placesOf, type Round, type RoundStop, visitsOf } from './round';
import { RoundTravel } from './round-travel';

export interface TimedRound {
  round: Round;
  stops: readonly RoundStop[];
  times: RouteTimes;
}

/** Times any order of a round's stops and of the others that it was made for. */
export type TimeStops = (stops: readonly RoundStop[]) => TimedRound;

/** When the van left, or will leave, for its first stop. One that is overdue is taken to be about to arrive or leave. */
function departureOf(round: Round, travel: RoundTravel): number {
  const { activity, nowSeconds, route, settings, speedFactor } = round;
  const [first] = visitsOf(round, round.stops);
  if (activity.kind === 'standing' || !first) return activity.since;
  const seconds =
    activity.kind === 'arrived'
      ? (first.stop.service_minutes ?? settings.service_minutes) * 60
      : travel.seconds(route.start, first.place) / speedFactor;
  return Math.max(0, activity.since, Math.round(nowSeconds - seconds));
}

/** Times rounds by the same rules as plans, on legs that it measures as they are needed. Use it outside a transaction. */
export class RoundTimer {
  private readonly travels = new Map<string, RoundTravel>();

  constructor(
    private readonly services: RoadServices,
    private readonly organisationId: string,
  ) {}

  get isEstimate(): boolean {
    return [...this.travels.values()].some((travel) => travel.isEstimate);
  }

  travelOf(round: Round): RoundTravel {
    const profile = profileOf(round.route, round.settings);
    const key = JSON.stringify(profile);
    const travel = this.travels.get(key) ?? new RoundTravel(this.services, this.organisationId, profile);
    this.travels.set(key, travel);
    return travel;
  }

  /** Measures this order's legs, and times it. */
  async time(round: Round, stops: readonly RoundStop[] = round.stops): Promise<TimedRound> {
    await this.travelOf(round).measurePath(pathOf(round, stops));
    return this.timerFor(round, stops)(stops);
  }

  /** Measures all that trying these stops anywhere in these rounds needs. */
  async measureAround(rounds: Round[], stops: readonly RoundStop[]): Promise<void> {
    const places = stops.flatMap(placesOf);
    for (const [travel, alike] of groupBy(rounds, (round) => this.travelOf(round)))
      await travel.measureAround(
        places,
        alike.flatMap((round) => pathOf(round, round.stops)),
      );
    for (const round of rounds) await this.travelOf(round).measurePath(pathOf(round, round.stops));
  }

  /** On the legs that are measured by now. */
  timerFor(round: Round, others: readonly RoundStop[]): TimeStops {
    const { route, settings, speedFactor } = round;
    const travel = this.travelOf(round);
    const jobs = [...new Map([...round.stops, ...others].map((stop) => [stop.id, stop])).values()];
    const places = [...new Set(pathOf(round, jobs).map(placeKey))];
    const fromSeconds = departureOf(round, travel);
    // Another driver is waiting there.
    const hasHandOver = jobs.some(({ progress }) => !progress);

    const timeRoute = createRouteTimer(
      (problem) =>
        createEvaluator({
          ...problem,
          vehicles: problem.vehicles.map((vehicle) => ({
            ...vehicle,
            shift: { fromSeconds, toSeconds: Math.max(fromSeconds, vehicle.shift.toSeconds) },
            departsAtShiftStart: !round.leavesAsPlanned || hasHandOver,
          })),
        }),
      { settings, routes: [route], jobs },
      { places, tables: [{ vehicle_ids: [route.vehicle_id], ...travel.table(places, speedFactor) }] },
    );
    return (stops) => {
      const order = visitsOf(round, stops).map(({ stop, pickup }) => ({ job_id: stop.id, pickup }));
      const times = timeRoute(route.vehicle_id, order);
      if (!times) throw new Error('A round was timed with a stop that its timer lacks.');
      return { round, stops, times };
    };
  }
}
