import fc from 'fast-check';
import { expect, test } from 'vitest';
import { evaluateRoute } from '../evaluate/evaluate-route';
import { NONE } from '../model/model';
import { orderOf } from '../planning/layouts';
import { Planner } from '../planning/planner';
import { problems } from '../testing/random-problem';
import { ANY_PRICE, Pricer } from './pricer';
import { Random } from './random';
import { Route } from './route';

test('the predicted price of an insertion is the real change, on routes that break rules too', () => {
  const seen = { feasible: 0, late: 0, overloaded: 0 };
  const property = fc.property(
    problems({ mostJobs: 12, mostVehicles: 2, hasRoughRoads: true }),
    (problem) => {
      const { model, index } = new Planner(problem);
      const random = new Random(problem.jobs.length);
      const vehicle = model.vehicles[0]!;
      const route = new Route(model, vehicle, vehicle.baseStops);
      const pricer = new Pricer(model);
      pricer.loadWeight = 700;
      pricer.timeWeight = 3;

      for (const task of model.tasks.filter((each) => !model.isOwed[each])) {
        pricer.begin(task, ANY_PRICE);
        pricer.consider(route);
        if (pricer.vehicle === NONE) continue;
        const priceBefore = pricer.priceOf(route);
        route.insertTask(task, pricer.after, pricer.dropAfter);
        const rebuilt = new Route(model, vehicle, route.stops());
        expect(pricer.priceOf(rebuilt) - priceBefore).toBeCloseTo(pricer.price, 3);
        expect(pricer.priceOf(route)).toBeCloseTo(pricer.priceOf(rebuilt), 3);

        const { cost, violations } = evaluateRoute(index, orderOf(problem, model, 0, route.stops()));
        const breaks = (...kinds: string[]) => violations.some(({ kind }) => kinds.includes(kind));
        expect(route.isDrivable).toBe(!breaks('unreachable'));
        if (!route.isDrivable) return;
        expect(route.cost).toBeCloseTo(cost, 3);
        expect(route.timeExcess > 0).toBe(breaks('window', 'shift', 'duration'));
        expect(route.load.excess > 0).toBe(breaks('capacity'));
        seen[route.isFeasible ? 'feasible' : route.timeExcess > 0 ? 'late' : 'overloaded']++;

        if (model.dropOf[task] === NONE && random.chance(0.3))
          route.remove(route.stops().indexOf(task) + 1, 1);
      }
    },
  );
  fc.assert(property, { seed: 6, numRuns: 600 });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(50);
});
