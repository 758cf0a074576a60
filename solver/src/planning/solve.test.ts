import { describe, expect, test } from 'vitest';
import type { Problem } from '../problem/problem';
import {
  HOUR,
  hours,
  job,
  lineMatrix,
  lineProblem,
  MINUTE,
  order,
  stopsByVehicle,
  van,
} from '../testing/line-problem';
import { townProblem } from '../testing/town-problem';
import { solve } from './solve';
import type { Progress } from './solve-options';

const plan = (problem: Problem) => solve(problem, { iterations: 500 });
const kg = (amount: number) => ({ load: { kg: amount } });
const holds = (amount: number) => ({ capacity: { kg: amount } });

describe('the model', () => {
  test('vans of 100 and 500 kg take jobs of 400, 90 and 90 kg', () => {
    const { routes, unplanned } = plan(
      lineProblem(
        [van('small', holds(100)), van('large', holds(500))],
        [job('a', 1, kg(90)), job('b', 2, kg(90)), job('c', 3, kg(400))],
      ),
    );
    expect(unplanned).toEqual([]);
    expect(routes.map((route) => route.startLoad)).toEqual([{ kg: 90 }, { kg: 490 }]);
  });

  test('a pickup 9 km away comes before its drop 1 km away', () => {
    const problem = lineProblem([van('A', { end: undefined })], [job('a', 1, { pickup: { location: 9 } })]);
    expect(stopsByVehicle(plan(problem))).toEqual({ A: ['^a', 'a'] });
  });

  test('a full van delivers before it collects', () => {
    const jobs = [job('in', 1, { kind: 'collection', ...kg(80) }), job('out', 5, kg(80))];
    expect(stopsByVehicle(plan(lineProblem([van('A', { ...holds(100), end: undefined })], jobs)))).toEqual({
      A: ['out', 'in'],
    });
  });

  test('each vehicle travels on the matrix of its mode', () => {
    const matrices = { car: lineMatrix(), bike: lineMatrix(130, 4 * MINUTE) };
    const vehicles = [van('bike', { mode: 'bike' }), van('car', { mode: 'car', fixedCost: HOUR })];
    expect(stopsByVehicle(plan({ matrices, vehicles, jobs: [job('a', 2)] }))).toEqual({ bike: ['a'] });
    expect(stopsByVehicle(plan({ matrices, vehicles, jobs: [job('a', 20)] }))).toEqual({ car: ['a'] });
  });

  test('one job of high priority outweighs several of lower, and a lock outweighs both', () => {
    const jobs = [job('a', 1, kg(30)), job('b', 1, kg(30)), job('urgent', 90, { priority: 1, ...kg(90) })];
    expect(stopsByVehicle(plan(lineProblem([van('A', holds(100))], jobs)))).toEqual({ A: ['urgent'] });
    const withLock = [...jobs, job('kept', 2, { lockedTo: 'A', ...kg(80) })];
    expect(stopsByVehicle(plan(lineProblem([van('A', holds(100))], withLock)))).toEqual({ A: ['kept'] });
  });

  test('balance trades driving for even days', () => {
    const town = townProblem({ stopCount: 60, vanCount: 3 });
    const jobs = town.jobs.map((each) => ({ ...each, window: undefined }));
    const [shortest, even] = [0, 1].map((balance) => solve({ ...town, jobs, balance }, { iterations: 3000 }));
    const days = even!.routes.map((route) => route.driveSeconds + route.serviceSeconds);
    expect(shortest!.routes.length).toBeLessThan(3);
    expect(days).toHaveLength(3);
    expect(Math.max(...days) / Math.min(...days)).toBeLessThan(1.15);
    expect(even!.driveSeconds).toBeGreaterThan(shortest!.driveSeconds);
  });

  test('a fleet with no room to spare still takes everything', () => {
    const weights = [51, 26, 23, 47, 38, 15, 62, 21, 17, 44, 33, 23, 58, 29, 13, 41, 40, 19];
    const vehicles = ['A', 'B', 'C', 'D', 'E', 'F'].map((id) => van(id, holds(100)));
    const jobs = weights.map((weight, n) => job(`j${n}`, weight, kg(weight)));
    expect(solve(lineProblem(vehicles, jobs), { iterations: 0 }).unplanned).not.toEqual([]);
    expect(solve(lineProblem(vehicles, jobs), { iterations: 50_000 }).unplanned).toEqual([]);
  });

  test('a day without jobs is an empty plan', () => {
    expect(plan(lineProblem([van('A')], []))).toMatchObject({ routes: [], unplanned: [], cost: 0 });
  });
});

describe('a frozen start', () => {
  test('stays in front, with the drop of its pickup wherever is best', () => {
    const jobs = [job('a', 3, { pickup: { location: 9 } }), job('b', 6), job('c', 1)];
    const vehicle = van('A', { frozen: order('A', '^a').stops, end: undefined });
    expect(stopsByVehicle(plan(lineProblem([vehicle], jobs)))).toEqual({ A: ['^a', 'b', 'a', 'c'] });
  });

  test('that is late is reported, and the rest of the day is still planned', () => {
    const jobs = [job('late', 90, { window: hours(0, 1) }), job('next', 91)];
    const result = plan(lineProblem([van('A', { frozen: [{ jobId: 'late' }] })], jobs));
    expect(stopsByVehicle(result)).toEqual({ A: ['late', 'next'] });
    expect(result.violations).toMatchObject([{ kind: 'window', jobId: 'late', lateSeconds: 30 * MINUTE }]);
  });

  test('that is overloaded is reported, and its vehicle gets nothing more', () => {
    const vehicles = [van('A', { ...holds(10), frozen: [{ jobId: 'heavy' }] }), van('B')];
    const result = plan(lineProblem(vehicles, [job('heavy', 5, kg(20)), job('b', 5)]));
    expect(stopsByVehicle(result)).toEqual({ A: ['heavy'], B: ['b'] });
    expect(result.violations).toMatchObject([{ kind: 'capacity', vehicleId: 'A', excess: 10 }]);
  });
});

test('each unplanned job has its reason', () => {
  const car = lineMatrix();
  car.seconds[7]!.fill(null);
  const jobs = [
    job('fits', 1, kg(60)),
    job('crowded out', 2, kg(60)),
    job('heavy', 1, kg(101)),
    job('cold', 1, { tags: ['fridge'] }),
    job('dead end', 7),
    job('early', 60, { window: hours(8, 8.5) }),
    job('far', 130),
  ];
  expect(
    plan({ matrices: { car }, vehicles: [van('A', { ...holds(100), shift: hours(8, 12) })], jobs }).unplanned,
  ).toEqual([
    { jobId: 'crowded out', reason: 'capacity', evenAlone: false },
    { jobId: 'heavy', reason: 'capacity', evenAlone: true },
    { jobId: 'cold', reason: 'no-eligible-vehicle', evenAlone: true },
    { jobId: 'dead end', reason: 'unreachable', evenAlone: true },
    { jobId: 'early', reason: 'window', evenAlone: true },
    { jobId: 'far', reason: 'shift', evenAlone: true },
  ]);
});

describe('a run', () => {
  const town = townProblem({ stopCount: 120, vanCount: 4 });
  const tickingClock = () => {
    let ticks = 0;
    return () => ticks++ * 0.01;
  };

  test('gives the same plan for the same seed and iterations, watched or not', () => {
    const first = solve(town, { iterations: 500, seed: 4 });
    expect(
      solve(town, { iterations: 500, seed: 4, onProgress: () => {}, nowSeconds: tickingClock() }),
    ).toEqual(first);
    expect(solve(town, { iterations: 500, seed: 5 })).not.toEqual(first);
  });

  test('reports better and better plans, and ends on time', () => {
    const reports: Progress[] = [];
    const nowSeconds = tickingClock();
    const last = solve(town, { seconds: 3, nowSeconds, onProgress: (progress) => reports.push(progress) });
    const costs = reports.map((report) => report.plan.cost);
    expect(new Set(costs).size).toBeGreaterThan(2);
    expect([...costs, last.cost]).toEqual([...costs, last.cost].sort((a, b) => b - a));
    expect(nowSeconds()).toBeCloseTo(3.05, 0);
  });

  test('can be cancelled, and keeps its best plan', () => {
    let asked = 0;
    const result = solve(town, { iterations: 1e9, isCancelled: () => ++asked > 50 });
    expect(result.unplanned).toEqual([]);
    expect(result.cost).toBeLessThan(solve(town, { iterations: 0 }).cost);
  });

  test('from a warm start is never worse than that start', () => {
    const earlier = solve(town, { iterations: 3000 });
    expect(solve(town, { iterations: 0, warmStart: earlier.routes })).toEqual(earlier);
    expect(solve(town, { iterations: 50, warmStart: earlier.routes }).cost).toBeLessThanOrEqual(earlier.cost);
  });

  test('from a warm start drops only what is gone or no longer fits', () => {
    const jobs = [job('a', 5, kg(40)), job('b', 1, kg(40)), job('c', 3, kg(40))];
    const warmStart = [order('A', 'b', 'deleted', 'a', 'c'), order('sold', 'c')];
    const result = solve(lineProblem([van('A', holds(100)), van('B')], jobs), { iterations: 0, warmStart });
    expect(stopsByVehicle(result)).toEqual({ A: ['b', 'a'], B: ['c'] });
  });
});
