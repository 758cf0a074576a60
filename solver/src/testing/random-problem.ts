import fc from 'fast-check';
import { createEvaluator } from '../evaluate/create-evaluator';
import type { Job, Problem, StopRef, TravelMatrix, Vehicle, Visit } from '../problem/problem';
import { stopsOf } from '../problem/rules';
import { Random } from '../routes/random';

interface Shape {
  mostJobs: number;
  mostVehicles: number;
  /** Roads may then be missing, and a direct leg may be slower than a detour. */
  hasRoughRoads: boolean;
}

/** Problems that mix every rule. Each draws its own rate for each rule, so sparse and dense mixes both occur. */
export function problems(shape: Shape): fc.Arbitrary<Problem> {
  return fc.noShrink(fc.noBias(fc.nat())).map((seed) => new ProblemMaker(new Random(seed), shape).problem());
}

const LOCATIONS = 14;

class ProblemMaker {
  private readonly rates = new Map<string, number>();

  constructor(
    private readonly random: Random,
    private readonly shape: Shape,
  ) {}

  problem(): Problem {
    const { mostJobs, mostVehicles } = this.shape;
    const vehicles = Array.from({ length: this.between(1, mostVehicles) }, (_, n) => this.vehicle(`v${n}`));
    const problem: Problem = {
      matrices: { car: this.matrix(1), bike: this.matrix(2) },
      vehicles,
      jobs: Array.from({ length: this.between(mostJobs >> 1, mostJobs) }, (_, n) =>
        this.job(`j${n}`, vehicles),
      ),
      objective: this.pick(['time', 'distance']),
      balance: this.pick([0, 0, 0.3, 1]),
    };
    for (const vehicle of vehicles) if (this.random.chance(0.25)) this.freeze(problem, vehicle);
    return problem;
  }

  private between(least: number, most: number): number {
    return least + this.random.below(most - least + 1);
  }

  private pick<const Choice>(choices: readonly Choice[]): Choice {
    return choices[this.random.below(choices.length)]!;
  }

  private maybe<Value>(rule: string, most: number, value: Value): Value | undefined {
    if (!this.rates.has(rule)) this.rates.set(rule, this.pick([0, most / 2, most]));
    return this.random.chance(this.rates.get(rule)!) ? value : undefined;
  }

  private window(earliest: number, latest: number, shortest: number, longest: number) {
    const fromSeconds = this.between(earliest, latest);
    return { fromSeconds, toSeconds: fromSeconds + this.between(shortest, longest) };
  }

  private matrix(slowness: number): TravelMatrix {
    const isRough = this.shape.hasRoughRoads && this.random.chance(0.6);
    const grid = (most: number) => {
      const rows = Array.from({ length: LOCATIONS }, (_, from) =>
        Array.from({ length: LOCATIONS }, (_, to) => (from === to ? 0 : this.between(most / 10, most))),
      );
      if (isRough) return rows.map((row) => row.map((cell) => (this.random.chance(0.08) ? null : cell)));
      for (const [via, onward] of rows.entries()) {
        for (const row of rows)
          for (const to of row.keys()) row[to] = Math.min(row[to]!, row[via]! + onward[to]!);
      }
      return rows;
    };
    return { seconds: grid(900 * slowness), meters: grid(9000) };
  }

  private visit(): Visit {
    return {
      location: this.random.below(LOCATIONS),
      window: this.maybe('window', 0.8, this.window(0, 5000, 0, 3000)),
      serviceSeconds: this.maybe('service', 1, this.between(0, 400)),
    };
  }

  private job(id: string, vehicles: readonly Vehicle[]): Job {
    const pickup = this.maybe('pickup', 0.5, this.visit());
    return {
      id,
      ...this.visit(),
      pickup,
      kind: pickup ? undefined : this.maybe('collection', 0.5, 'collection' as const),
      load: { kg: this.between(0, 40), ...this.maybe('volume', 1, { m3: this.between(0, 9) / 10 }) },
      priority: this.maybe('priority', 0.6, this.between(-1, 2)),
      zone: this.maybe('zone', 0.4, this.pick(['north', 'south'])),
      group: this.maybe('group', 0.3, this.pick(['retail', 'trade'])),
      tags: this.maybe('tags', 0.3, [this.pick(['cold', 'lift'])]),
      lockedTo: this.maybe('lock', 0.2, this.pick(vehicles).id),
    };
  }

  private vehicle(id: string): Vehicle {
    const window = this.window(500, 3000, 600, 1500);
    return {
      id,
      mode: this.pick(['car', 'car', 'bike']),
      start: this.pick([0, 0, 1, undefined]),
      end: this.pick([0, 0, 2, undefined]),
      shift: this.maybe('shift', 1, this.window(0, 1500, 2000, 8000)),
      departsAtShiftStart: this.maybe('out', 0.5, true),
      maxDurationSeconds: this.maybe('duration', 1, this.between(1500, 6000)),
      break: this.maybe('break', 1, { window, durationSeconds: this.between(100, 600) }),
      capacity: this.maybe('capacity', 1, { kg: this.between(30, 150), m3: this.between(8, 30) / 10 }),
      maxStops: this.maybe('stops', 0.6, this.between(0, 8)),
      fixedCost: this.maybe('fixed', 1, this.between(0, 2000)),
      zones: this.maybe('zones', 0.6, [this.pick(['north', 'south'])]),
      groups: this.maybe('groups', 0.6, [this.pick(['retail', 'trade'])]),
      tags: this.pick([[], ['cold'], ['cold', 'lift']]),
    };
  }

  /** Freezes up to two jobs, if they keep the rules. The last may have only its pickup frozen. */
  private freeze(problem: Problem, vehicle: Vehicle): void {
    const taken = new Set(problem.vehicles.flatMap(({ frozen = [] }) => frozen.map((stop) => stop.jobId)));
    const free = problem.jobs.filter((job) => !taken.has(job.id) && job.lockedTo === undefined);
    const jobs = free.slice(0, this.between(1, 2));
    const stops: StopRef[] = jobs.flatMap(stopsOf);
    if (createEvaluator(problem).route({ vehicleId: vehicle.id, stops }).violations.length > 0) return;
    vehicle.frozen = jobs.at(-1)?.pickup && this.random.chance(0.7) ? stops.slice(0, -1) : stops;
  }
}
