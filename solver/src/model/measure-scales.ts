import { balanceSlope } from '../problem/balance';
import { UNREACHABLE } from '../problem/problem';
import type { Model } from './model';

type Measured = Pick<
  Model,
  'stopCount' | 'nodeCount' | 'vehicles' | 'balance' | 'remoteness' | 'neighbours' | 'neighbourCount'
>;

/** Sizes for temperatures and penalties, so that the search behaves alike in any unit and at any balance. */
export function measureScales(model: Measured, spacing: number) {
  const { stopCount, nodeCount, neighbours, neighbourCount } = model;
  const { cost, time } = model.vehicles[0]!;
  let costSum = 1;
  let timeSum = 1;
  for (let stop = 0; stop < stopCount; stop++) {
    const cell = stop * nodeCount + neighbours[(stop + 1) * neighbourCount - 1]!;
    if (cost[cell]! >= UNREACHABLE) continue;
    costSum += cost[cell]!;
    timeSum += time[cell]!;
  }
  const drivingCostPerSecond = costSum / timeSum;
  const spacingSeconds = spacing / drivingCostPerSecond;
  // The fair share leaves out about half of the driving between stops, and the way out and back.
  const trips = model.remoteness.filter((trip) => trip < UNREACHABLE);
  const tripSeconds =
    trips.reduce((sum, trip) => sum + trip, 0) / Math.max(1, trips.length) / drivingCostPerSecond;
  const overShareSeconds = (stopCount * spacingSeconds) / 3 / model.vehicles.length + tripSeconds;
  const costPerSecond =
    drivingCostPerSecond + balanceSlope(model.balance, model.balance.fairSeconds + overShareSeconds);
  return { costPerSecond, costScale: spacingSeconds * costPerSecond };
}
