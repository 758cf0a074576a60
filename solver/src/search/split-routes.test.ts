import { expect, test } from 'vitest';
import { Planner } from '../planning/planner';
import { Random } from '../routes/random';
import { townProblem } from '../testing/town-problem';
import { mergeParts, splitRoutes } from './split-routes';

const planner = new Planner(townProblem({ stopCount: 700, vanCount: 30 }));
const { layout } = planner.start([]);

test.each([2, 3])('%i regions share out every vehicle and waiting task once', (count) => {
  const waiting = layout[0]!;
  const whole = { layout: layout.with(0, []), waiting };
  const parts = splitRoutes(planner.model, whole, count, new Random(count));
  const merged = mergeParts(parts.map((part) => ({ ...part, cost: 0 })));

  expect(parts).toHaveLength(count);
  expect(parts.flatMap((part) => part.layout.filter(Boolean))).toHaveLength(30);
  expect(merged.layout).toEqual(whole.layout);
  expect(merged.waiting.toSorted()).toEqual(waiting.toSorted());
  for (const part of parts)
    expect(part.layout.flatMap((stops) => stops ?? []).length).toBeGreaterThan(400 / count);
});

test('a plan with few routes is not cut', () => {
  const whole = { layout: layout.map((stops, vehicle) => (vehicle < 5 ? stops : null)), waiting: [] };
  expect(splitRoutes(planner.model, whole, 2, new Random(1))).toEqual([whole]);
});
