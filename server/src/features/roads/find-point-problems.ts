import type { RoadProblem } from '@kerbside/domain/roads/road-source';
import { UNREACHABLE } from '@kerbside/solver/evaluate';
import { eachRow, type TravelTable } from './travel-table';

export interface PointProblem {
  /** The point's place in the request. */
  index: number;
  problem: RoadProblem;
}

/** The points that are off the road, or that most of the others cannot reach or be reached from. */
export async function findPointProblems(
  { width, seconds }: TravelTable,
  onRoad: boolean[],
): Promise<PointProblem[]> {
  const [waysIn, waysOut] = [new Int32Array(width), new Int32Array(width)];
  await eachRow(width, (row) => {
    for (let column = 0; column < width; column++) {
      if (row === column || seconds[row * width + column] === UNREACHABLE) continue;
      waysOut[row] = (waysOut[row] ?? 0) + 1;
      waysIn[column] = (waysIn[column] ?? 0) + 1;
    }
  });

  const others = onRoad.filter(Boolean).length - 1;
  return onRoad.flatMap((isOnRoad, index): PointProblem[] => {
    if (!isOnRoad) return [{ index, problem: 'off_road' }];
    const [hasWayIn, hasWayOut] = [waysIn, waysOut].map((ways) => (ways[index] ?? 0) * 2 >= others);
    if (hasWayIn) return hasWayOut ? [] : [{ index, problem: 'no_way_out' }];
    return [{ index, problem: hasWayOut ? 'no_way_in' : 'no_way' }];
  });
}
