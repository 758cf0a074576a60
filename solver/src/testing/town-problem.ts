import type { Job, Problem, Vehicle } from '../problem/problem';
import { Random } from '../routes/random';
import { HOUR, hours } from './line-problem';

const TOWN_METERS = 20_000;
const METERS_PER_SECOND = 9;

interface Town {
  stopCount: number;
  /** Without it, one vehicle makes every stop and no rule applies. */
  vanCount?: number;
  seed?: number;
}

/** A made-up day in a town on a slope, so that legs differ by direction. Location 0 is the depot. */
export function townProblem({ stopCount, vanCount, seed = 1 }: Town): Problem {
  const random = new Random(seed);
  const size = stopCount + 1;
  const coordinates = () =>
    Float64Array.from({ length: size }, (_, n) => (n === 0 ? 0.5 : random.next()) * TOWN_METERS);
  const [xs, ys] = [coordinates(), coordinates()];
  const seconds = new Int32Array(size * size);
  const meters = new Int32Array(size * size);
  for (let from = 0; from < size; from++) {
    for (let to = 0; to < size; to++) {
      const [east, north] = [xs[to]! - xs[from]!, ys[to]! - ys[from]!];
      const length = Math.sqrt(east * east + north * north) * (1 + 0.1 * random.next());
      meters[from * size + to] = Math.round(length);
      seconds[from * size + to] = Math.round((length + 0.1 * north) / METERS_PER_SECOND);
    }
  }

  const jobs = Array.from({ length: stopCount }, (_, n): Job => {
    const job = { id: `J${n + 1}`, location: n + 1, serviceSeconds: 120 + 60 * random.below(5) };
    if (!vanCount) return job;
    const opens = 8 + random.below(7);
    return {
      ...job,
      kind: random.chance(0.15) ? 'collection' : 'delivery',
      load: { kg: 1 + random.below(20) },
      window: random.chance(0.4) ? hours(opens, opens + 2) : undefined,
    };
  });
  const rules = {
    shift: hours(8, 17),
    capacity: { kg: 600 },
    break: { window: hours(11.5, 14), durationSeconds: HOUR / 2 },
  };
  const vehicles = Array.from(
    { length: vanCount ?? 1 },
    (_, n): Vehicle => ({ id: `V${n + 1}`, start: 0, end: 0, ...(vanCount && rules) }),
  );
  return { matrices: { car: { seconds, meters } }, vehicles, jobs };
}
