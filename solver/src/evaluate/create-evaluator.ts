import type { Evaluation, RouteOrder, TimedRoute } from '../problem/plan';
import type { Problem } from '../problem/problem';
import { validateProblem } from '../problem/validate-problem';
import { evaluatePlan } from './evaluate-plan';
import { evaluateRoute } from './evaluate-route';
import { ProblemIndex } from './problem-index';

/** Times hand-made routes and names each rule that they break. An unknown id throws a `ProblemError`. */
export interface Evaluator {
  route(order: RouteOrder): TimedRoute;
  /** Also finds stops that are on two routes, and frozen starts that are on none. */
  plan(orders: readonly RouteOrder[]): Evaluation;
}

/** Checks the problem once, so that each later call is cheap enough to make while a stop is dragged. */
export function createEvaluator(problem: Problem): Evaluator {
  validateProblem(problem);
  const index = new ProblemIndex(problem);
  return {
    route: (order) => evaluateRoute(index, order),
    plan: (orders) => evaluatePlan(index, orders),
  };
}
