import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createEvaluator } from '../evaluate/create-evaluator';
import type { Plan, RouteOrder, UnplannedReason, Violation } from '../problem/plan';
import type { Job, Problem } from '../problem/problem';
import { stopKey, stopsOf } from '../problem/rules';
import { bruteForce, frozenOrder, lossOf, placements } from '../testing/brute-force';
import { problems } from '../testing/random-problem';
import { insertJobs, suggestInsertions } from './insert-jobs';
import { solve } from './solve';

const roughProblems = problems({ mostJobs: 20, mostVehicles: 5, hasRoughRoads: true });

const REASONS: [UnplannedReason, Violation['kind'][]][] = [
  ['no-eligible-vehicle', ['ineligible']],
  ['unreachable', ['unreachable']],
  ['capacity', ['capacity', 'max-stops']],
  ['window', ['window']],
  ['shift', ['shift', 'duration']],
];

/** The job in every place of every vehicle, judged by the evaluator alone. */
function everyPlacement(problem: Problem, routes: readonly RouteOrder[], job: Job) {
  const evaluator = createEvaluator(problem);
  return problem.vehicles.flatMap(({ id: vehicleId, frozen = [] }) => {
    const stops = routes.find((route) => route.vehicleId === vehicleId)?.stops ?? [];
    const costBefore = evaluator.route({ vehicleId, stops }).cost;
    return placements(stops, job, frozen.length).map((longer) => {
      const { cost, violations } = evaluator.route({ vehicleId, stops: longer });
      return { vehicleId, addedCost: cost - costBefore, violations };
    });
  });
}

function trueReason(problem: Problem, routes: readonly RouteOrder[], job: Job): UnplannedReason | undefined {
  // A break belongs to the shift, so a window that only the break spoils is not the window's fault.
  const unbroken = {
    ...problem,
    vehicles: problem.vehicles.map((vehicle) => ({ ...vehicle, break: undefined })),
  };
  if (everyPlacement(problem, routes, job).some(({ violations }) => violations.length === 0))
    return undefined;
  let places = everyPlacement(unbroken, routes, job);
  for (const [reason, kinds] of REASONS) {
    places = places.filter(({ violations }) => !violations.some(({ kind }) => kinds.includes(kind)));
    if (places.length === 0) return reason;
  }
  return 'shift';
}

function expectSound(problem: Problem, plan: Plan): void {
  const { unplanned, ...evaluation } = plan;
  expect(createEvaluator(problem).plan(plan.routes)).toEqual({ ...evaluation, violations: [] });
  const jobOf = (jobId: string) => problem.jobs.find((job) => job.id === jobId)!;
  const accounted = [
    ...plan.routes.flatMap((route) => route.stops),
    ...unplanned.flatMap(({ jobId }) => stopsOf(jobOf(jobId))),
  ];
  expect(accounted.map(stopKey).sort()).toEqual(problem.jobs.flatMap(stopsOf).map(stopKey).sort());
  for (const { jobId, reason, evenAlone } of unplanned) {
    const inPlan = trueReason(problem, plan.routes, jobOf(jobId));
    const alone = trueReason(problem, problem.vehicles.map(frozenOrder), jobOf(jobId));
    expect(inPlan).toBeDefined();
    expect({ jobId, reason, evenAlone }).toEqual({
      jobId,
      reason: alone ?? inPlan,
      evenAlone: alone !== undefined,
    });
  }
}

test('every plan keeps the rules, and has each job once or gives a true reason', () => {
  const reasonsSeen = new Set<string>();
  const property = fc.property(roughProblems, (problem) => {
    const plan = solve(problem, { iterations: 300 });
    expectSound(problem, plan);
    for (const { reason } of plan.unplanned) reasonsSeen.add(reason);
  });
  fc.assert(property, { seed: 1, numRuns: 120 });
  expect(reasonsSeen).toEqual(new Set(REASONS.map(([reason]) => reason)));
});

test('a warm start from a plan for another problem still gives a sound plan', () => {
  const property = fc.property(
    roughProblems,
    roughProblems,
    fc.constantFrom(0, 100),
    (problem, other, iterations) => {
      expectSound(problem, solve(problem, { iterations, warmStart: solve(other, { iterations: 0 }).routes }));
    },
  );
  fc.assert(property, { seed: 2, numRuns: 50 });
});

test('tiny problems match brute force', () => {
  const property = fc.property(
    problems({ mostJobs: 5, mostVehicles: 3, hasRoughRoads: false }),
    (problem) => {
      fc.pre(problem.jobs.flatMap(stopsOf).length <= 7);
      const plan = solve(problem, { iterations: 2000 });
      const best = bruteForce(problem);
      expect(lossOf(problem.jobs.filter((job) => plan.unplanned.some(({ jobId }) => jobId === job.id)))).toBe(
        best.loss,
      );
      expect(plan.cost).toBeCloseTo(best.cost, 3);
    },
  );
  fc.assert(property, { seed: 3, numRuns: 100 });
});

test('the suggested place on each vehicle is the cheapest there is, at the predicted cost', () => {
  const property = fc.property(
    problems({ mostJobs: 16, mostVehicles: 4, hasRoughRoads: false }),
    (problem) => {
      const job = problem.jobs.at(-1)!;
      fc.pre(!problem.vehicles.some(({ frozen }) => frozen?.some((stop) => stop.jobId === job.id)));
      const { routes } = solve({ ...problem, jobs: problem.jobs.slice(0, -1) }, { iterations: 30 });
      const places = everyPlacement(problem, routes, job).filter(({ violations }) => violations.length === 0);
      const { insertions } = suggestInsertions(problem, routes, job.id);

      expect(new Set(insertions.map(({ route }) => route.vehicleId))).toEqual(
        new Set(places.map((place) => place.vehicleId)),
      );
      for (const { route, addedCost } of insertions) {
        const costs = places
          .filter((place) => place.vehicleId === route.vehicleId)
          .map((place) => place.addedCost);
        const costBefore = createEvaluator(problem).plan(
          routes.filter(({ vehicleId }) => vehicleId === route.vehicleId),
        ).cost;
        expect(addedCost).toBeCloseTo(Math.min(...costs), 3);
        expect(route.cost - costBefore).toBeCloseTo(addedCost, 3);
      }
    },
  );
  fc.assert(property, { seed: 4, numRuns: 300 });
});

test('inserting jobs leaves the others on their vehicles and in their order', () => {
  const property = fc.property(roughProblems, (problem) => {
    const isFrozen = (job: Job) =>
      problem.vehicles.some(({ frozen }) => frozen?.some((stop) => stop.jobId === job.id));
    const before = solve(
      { ...problem, jobs: problem.jobs.filter((job, n) => n % 2 || isFrozen(job)) },
      { iterations: 30 },
    );
    const plan = insertJobs(problem, before.routes);
    expectSound(problem, plan);
    for (const { vehicleId, stops } of before.routes) {
      const keys = stops.map(stopKey);
      const now = plan.routes.find((route) => route.vehicleId === vehicleId)!.stops.map(stopKey);
      expect(now.filter((key) => keys.includes(key))).toEqual(keys);
    }
  });
  fc.assert(property, { seed: 5, numRuns: 50 });
});
