import { UNREACHABLE } from '../problem/problem';
import type { Model } from './model';

type Measured = Pick<
  Model,
  'stopCount' | 'nodeCount' | 'vehicles' | 'service' | 'balanceWeight' | 'neighbours' | 'neighbourCount'
>;

/** Sizes for temperatures and penalties, so that the search behaves alike in any unit and at any balance. */
export function measureScales(model: Measured, spacing: number) {
  const { stopCount, nodeCount, neighbours, neighbourCount } = model;
  const { cost, time } = model.vehicles[0]!;
  let costSum = 1;
  let timeSum = 1;
  let serviceSum = 0;
  for (let stop = 0; stop < stopCount; stop++) {
    const cell = stop * nodeCount + neighbours[(stop + 1) * neighbourCount - 1]!;
    serviceSum += model.service[stop]!;
    if (cost[cell]! >= UNREACHABLE) continue;
    costSum += cost[cell]!;
    timeSum += time[cell]!;
  }
  const drivingCostPerSecond = costSum / timeSum;
  const spacingSeconds = spacing / drivingCostPerSecond;
  const meanWorkSeconds = (serviceSum + stopCount * spacingSeconds) / model.vehicles.length;
  const costPerSecond = drivingCostPerSecond + 2 * model.balanceWeight * meanWorkSeconds;
  return { costPerSecond, costScale: spacingSeconds * costPerSecond };
}
