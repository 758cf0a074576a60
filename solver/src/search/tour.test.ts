import { expect, test } from 'vitest';
import { Planner } from '../planning/planner';
import { solve } from '../planning/solve';
import type { Problem } from '../problem/problem';
import { Random } from '../routes/random';
import { Route } from '../routes/route';
import { townProblem } from '../testing/town-problem';
import { Tour } from './tour';

/** Every leg is drawn on its own, so that direction matters as much as it can. */
function oneWayProblem(seed: number): Problem {
  const random = new Random(seed);
  const town = townProblem({ stopCount: 14 });
  const seconds = Int32Array.from({ length: 15 * 15 }, () => 1 + random.below(1000));
  const vehicle = { id: 'A', start: 0, end: seed % 2 ? 0 : undefined, frozen: [{ jobId: 'J14' }] };
  return { ...town, matrices: { car: { seconds } }, vehicles: [vehicle] };
}

/** Held and Karp's exact method, from the frozen stop through locations 1 to 13. */
function shortest({ matrices, vehicles }: Problem): number {
  const leg = (from: number, to: number) => (matrices.car!.seconds as Int32Array)[from * 15 + to]!;
  const known = new Map<number, number>();
  const onwards = (at: number, left: number): number => {
    if (left === 0) return vehicles[0]!.end === undefined ? 0 : leg(at, 0);
    let least = known.get(left * 15 + at);
    if (least !== undefined) return least;
    least = Infinity;
    for (let to = 1; to <= 13; to++) {
      if (left & (1 << to)) least = Math.min(least, leg(at, to) + onwards(to, left ^ (1 << to)));
    }
    known.set(left * 15 + at, least);
    return least;
  };
  return leg(0, 14) + onwards(14, 2 ** 14 - 2);
}

test.each([1, 2, 3, 4])('a lone route matches the exact method (seed %i)', (seed) => {
  const problem = oneWayProblem(seed);
  expect(solve(problem, { iterations: 2000 }).cost).toBe(shortest(problem));
});

test.each([1, 2])('a kick knows whether it has shortened the route (seed %i)', (seed) => {
  const planner = new Planner(oneWayProblem(seed));
  const { model } = planner;
  const route = new Route(model, model.vehicles[0]!, planner.start([]).layout[0]!);
  const tour = new Tour(model, new Random(seed));
  tour.load(route);
  for (let kicks = 0; kicks < 500; kicks++) {
    const costBefore = route.cost;
    const isShorter = tour.kick(0.5);
    route.assign(route.vehicle, [route.nodes[1]!, ...tour.nodes.subarray(1, 14)], 14);
    expect(Math.sign(costBefore - route.cost)).toBe(isShorter ? 1 : 0);
  }
  expect(route.cost).toBeLessThan(planner.start([]).cost);
});

test('a route of 100 stops is within 1% of a long run after a short one', () => {
  const problem = townProblem({ stopCount: 100, seed: 3 });
  const long = solve(problem, { iterations: 5000 });
  expect(solve(problem, { iterations: 500 }).cost / long.cost).toBeLessThan(1.01);
});
