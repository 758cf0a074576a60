import type { LatLng } from '@kerbside/domain/positions/distance';
import { estimateTravel } from '@kerbside/domain/roads/estimate-travel';
import type { RoadNotice, RoadProblem, RoadSource } from '@kerbside/domain/roads/road-source';
import { type SpeedPeriod, secondsInTraffic } from '@kerbside/domain/roads/traffic';
import type { TravelProfile } from '@kerbside/domain/roads/vehicle-modes';
import { type RoadServices, withBestEngine } from './choose-engine';
import type { RoadLeg } from './road-engine';

interface TripRequest {
  points: LatLng[];
  /** A car by default. */
  profile?: TravelProfile;
  /** The organisation's speed factors, and when the trip starts, in seconds from its midnight. */
  traffic?: { periods: readonly SpeedPeriod[]; departSeconds: number };
}

interface TripLeg extends RoadLeg {
  source: RoadSource;
  /** Why this leg is an estimate although there are roads. */
  problem: RoadProblem | null;
}

export interface Trip {
  /** `estimate` as soon as one leg is. */
  source: RoadSource;
  notice: RoadNotice | null;
  seconds: number;
  meters: number;
  legs: TripLeg[];
}

/** The line and the time through some points, in order. There is always an answer. Call it outside a transaction. */
export async function planTrip(services: RoadServices, request: TripRequest): Promise<Trip> {
  const { points, profile = { mode: 'car' }, traffic } = request;
  const pairs = points.slice(1).map((to, index) => ({ from: points[index] ?? to, to }));
  const estimateLeg = ({ from, to }: (typeof pairs)[number], problem: RoadProblem | null): TripLeg => ({
    ...estimateTravel(from, to, profile),
    line: [from, to].map(({ lat, lng }) => ({ lat, lng })),
    source: 'estimate',
    problem,
  });

  const { legs, notice } = await withBestEngine(services, {
    profile,
    points,
    survey: async (engine) => ({ onRoad: await engine.findRoads(points, profile) }),
    async onRoads(engine, { onRoad }) {
      const found: TripLeg[] = [];
      for (const [index, pair] of pairs.entries()) {
        const isOnRoad = onRoad[index] && onRoad[index + 1];
        const leg = isOnRoad ? await engine.leg(pair.from, pair.to, profile) : null;
        found.push(
          leg
            ? { ...leg, source: engine.source, problem: null }
            : estimateLeg(pair, isOnRoad ? 'no_way' : 'off_road'),
        );
      }
      return { legs: found };
    },
    estimate: async () => ({ legs: pairs.map((pair) => estimateLeg(pair, null)) }),
  });

  let [seconds, meters] = [0, 0];
  for (const leg of legs) {
    if (traffic)
      leg.seconds = secondsInTraffic(leg.seconds, traffic.departSeconds + seconds, traffic.periods);
    seconds += leg.seconds;
    meters += leg.meters;
  }
  const source = (legs.find((leg) => leg.source === 'estimate') ?? legs[0])?.source ?? 'estimate';
  return { source, notice, seconds, meters, legs };
}
