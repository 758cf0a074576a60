import { evaluatePlan } from '../evaluate/evaluate-plan';
import { ProblemIndex } from '../evaluate/problem-index';
import { buildModel } from '../model/build-model';
import type { Allocate } from '../model/build-network';
import type { Model } from '../model/model';
import type { Plan, RouteOrder, UnplannedJob } from '../problem/plan';
import type { Problem } from '../problem/problem';
import { validateProblem } from '../problem/validate-problem';
import { fill, tasksMissingFrom } from '../search/fill';
import type { Standing } from '../search/standing';
import { baseLayout, type FullLayout, layoutOf, orderOf, overlay, withoutBroken } from './layouts';
import { Obstacles } from './obstacles';
import { salvage } from './salvage';

/** The way from a problem to the search's numbers, and back to a plan. */
export class Planner {
  readonly index: ProblemIndex;
  readonly model: Model;
  private readonly alone: Obstacles;

  constructor(
    readonly problem: Problem,
    allocate?: Allocate,
  ) {
    validateProblem(problem);
    this.index = new ProblemIndex(problem);
    this.model = buildModel(this.index, allocate);
    this.alone = new Obstacles(this.model, baseLayout(this.model));
  }

  /** A first plan. Tasks that would not fit even alone are not left waiting, so the search ignores them. */
  start(earlier: readonly RouteOrder[]): Standing {
    const { model } = this;
    const layout = salvage(model, layoutOf(this.problem, model, earlier));
    const favoursIdle = model.balance.weight > 0;
    const first = fill(model, withoutBroken(model, layout), tasksMissingFrom(model, layout), { favoursIdle });
    return { ...first, waiting: first.waiting.filter((task) => !this.alone.reasonAgainst(task)) };
  }

  /** Inserts whatever still fits, so that each reason is true of the plan that it comes with. */
  finish(layout: FullLayout): Plan {
    const { model, problem } = this;
    const missing = tasksMissingFrom(model, layout);
    const filled =
      missing.length > 0 && fill(model, withoutBroken(model, layout), missing, { favoursIdle: true });
    const final = filled ? overlay(filled.layout, layout) : layout;
    const orders = final.flatMap((stops, vehicle) =>
      stops.length > 0 ? orderOf(problem, model, vehicle, stops) : [],
    );
    return {
      ...evaluatePlan(this.index, orders),
      unplanned: this.explain(filled ? filled.waiting : [], final),
    };
  }

  /** For tasks that have no place in the layout. They come back in the order of the problem's jobs. */
  explain(tasks: readonly number[], layout: FullLayout): UnplannedJob[] {
    const inPlan = new Obstacles(this.model, layout);
    const taskOf = new Map(tasks.map((task) => [this.model.stops[task]!.jobId, task]));
    return this.problem.jobs.flatMap(({ id: jobId }) => {
      const task = taskOf.get(jobId);
      if (task === undefined) return [];
      const aloneReason = this.alone.reasonAgainst(task);
      return {
        jobId,
        reason: aloneReason ?? inPlan.reasonAgainst(task)!,
        evenAlone: aloneReason !== undefined,
      };
    });
  }
}
