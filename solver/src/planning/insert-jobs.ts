import { evaluatePlan } from '../evaluate/evaluate-plan';
import { evaluateRoute } from '../evaluate/evaluate-route';
import { NONE } from '../model/model';
import type { Plan, RouteOrder, TimedRoute, UnplannedJob } from '../problem/plan';
import type { Problem } from '../problem/problem';
import { ProblemError } from '../problem/problem-error';
import { ANY_PRICE, Pricer } from '../routes/pricer';
import { Route } from '../routes/route';
import { tasksMissingFrom } from '../search/fill';
import { type FullLayout, layoutOf, orderOf } from './layouts';
import { Planner } from './planner';

/** The best place for a job on one vehicle. */
export interface Insertion {
  /** The vehicle's route with the job in it. */
  route: TimedRoute;
  addedCost: number;
  addedDriveSeconds: number;
  addedDistanceMeters: number;
}

export interface Suggestions {
  /** One for each vehicle that can take the job, the cheapest first. */
  insertions: Insertion[];
  /** Why not, when no vehicle can. */
  unplanned?: UnplannedJob;
}

/**
 * Adds each job that is on none of the routes at its cheapest place, the most important first. The other
 * stops keep their vehicles and their order. A route that is already late or overloaded gets nothing more.
 */
export function insertJobs(problem: Problem, routes: readonly RouteOrder[]): Plan {
  const planner = new Planner(problem);
  return planner.finish(checkedLayout(planner, routes));
}

/** Where one job that is on none of the routes could go, under the same terms as `insertJobs`. */
export function suggestInsertions(
  problem: Problem,
  routes: readonly RouteOrder[],
  jobId: string,
): Suggestions {
  const planner = new Planner(problem);
  const { index, model } = planner;
  const layout = checkedLayout(planner, routes);
  const { job } = index.stop({ jobId });
  const task = tasksMissingFrom(model, layout).find((each) => model.stops[each]!.jobId === job.id);
  if (task === undefined) throw new ProblemError(`job "${jobId}"`, 'is already on a route');

  const pricer = new Pricer(model);
  const insertions = model.vehicles.flatMap((vehicle): Insertion[] => {
    const route = new Route(model, vehicle, layout[vehicle.index]);
    pricer.begin(task, ANY_PRICE);
    if (route.isFeasible) pricer.consider(route);
    if (pricer.vehicle === NONE) return [];
    const timed = () => evaluateRoute(index, orderOf(problem, model, vehicle.index, route.stops()));
    const before = timed();
    route.insertTask(task, pricer.after, pricer.dropAfter);
    const after = timed();
    return [
      {
        route: after,
        addedCost: pricer.price,
        addedDriveSeconds: after.driveSeconds - before.driveSeconds,
        addedDistanceMeters: after.distanceMeters - before.distanceMeters,
      },
    ];
  });
  if (insertions.length === 0) return { insertions, unplanned: planner.explain([task], layout)[0] };
  return { insertions: insertions.sort((a, b) => a.addedCost - b.addedCost) };
}

const MALFORMED: Record<string, string | undefined> = {
  duplicate: 'is on the routes twice',
  'pickup-order': 'must be picked up and then dropped, on one route',
  frozen: 'is frozen, but is not in its place',
};

function checkedLayout({ index, problem, model }: Planner, routes: readonly RouteOrder[]): FullLayout {
  for (const violation of evaluatePlan(index, routes).violations) {
    const fault = MALFORMED[violation.kind];
    if (fault && 'jobId' in violation) throw new ProblemError(`job "${violation.jobId}"`, fault);
  }
  return layoutOf(problem, model, routes);
}
