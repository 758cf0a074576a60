import fc from 'fast-check';
import { expect, test } from 'vitest';
import { evaluatePlan } from '../evaluate/evaluate-plan';
import { orderOf } from '../planning/layouts';
import { Planner } from '../planning/planner';
import { Random } from '../routes/random';
import { problems } from '../testing/random-problem';
import { tasksMissingFrom } from './fill';
import { Search } from './search';

const PRICED = ['window', 'shift', 'duration', 'capacity'];

test('the running cost and breaches stay those of the routes, through every kind of move and undo', () => {
  const property = fc.property(
    problems({ mostJobs: 25, mostVehicles: 6, hasRoughRoads: true }),
    fc.boolean(),
    (problem, isStrict) => {
      const planner = new Planner(problem);
      const { model } = planner;
      const start = planner.start([]);
      const search = new Search(model, new Random(1));
      search.load(start.layout, isStrict ? start.waiting : [], isStrict ? 'strict' : 'relaxed');
      const outOfPlay = tasksMissingFrom(model, start.layout).length - search.waiting.length;
      fc.pre(!search.isIdle);

      for (let round = 0; round < 8; round++) {
        for (let n = 0; n < 25; n++) search.iterate(5 * model.costScale);
        const layout = search.draft.layout();
        const orders = layout.map((stops, vehicle) => orderOf(problem, model, vehicle, stops ?? []));
        const { cost, violations } = evaluatePlan(planner.index, orders);
        const { load, time } = search.ledger;
        expect(search.ledger.cost).toBeCloseTo(cost, 3);
        expect(violations.filter(({ kind }) => isStrict || !PRICED.includes(kind))).toEqual([]);
        expect(load.breaches + time.breaches > 0).toBe(violations.length > 0);
        expect(tasksMissingFrom(model, layout)).toHaveLength(outOfPlay + search.waiting.length);
      }
    },
  );
  fc.assert(property, { seed: 7, numRuns: 120 });
});
