import type { JobStop, ProblemIndex } from '../evaluate/problem-index';
import { amountOf, isOnBoardAtStart, takesOnBoard, toUnits } from '../problem/rules';

/** The dimensions that some job uses and some vehicle limits. */
export function bindingDimensions({ problem, dimensions }: ProblemIndex): string[] {
  return dimensions.filter((dimension) =>
    problem.vehicles.some((vehicle) => amountOf(vehicle.capacity, dimension) !== undefined),
  );
}

export function buildLoads(stops: readonly JobStop[], dimensions: readonly string[]) {
  const dimensionCount = dimensions.length;
  const startLoad = new Float64Array(stops.length * dimensionCount);
  const loadChange = new Float64Array(stops.length * dimensionCount);
  const loadScale = new Float64Array(dimensionCount);
  for (const [offset, dimension] of dimensions.entries()) {
    let totalUnits = 0;
    for (const [stop, { job, ref }] of stops.entries()) {
      const units = toUnits(amountOf(job.load, dimension) ?? 0);
      startLoad[stop * dimensionCount + offset] = isOnBoardAtStart(job) ? units : 0;
      loadChange[stop * dimensionCount + offset] = takesOnBoard(job, ref) ? units : -units;
      totalUnits += units;
    }
    loadScale[offset] = stops.length / Math.max(1, totalUnits);
  }
  return {
    dimensionCount,
    startLoad,
    loadChange,
    loadScale,
    loadRises: loadChange.some((units) => units > 0),
  };
}
