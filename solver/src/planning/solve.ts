import type { Plan } from '../problem/plan';
import type { Problem } from '../problem/problem';
import { runStint } from '../search/stint';
import type { SolveOptions } from './solve-options';
import { createSearch, SolveRun } from './solve-run';

/** Plans on the calling thread, which it blocks. Throws a `ProblemError` for bad input. */
export function solve(problem: Problem, options: SolveOptions): Plan {
  const run = new SolveRun(problem, options, 1);
  const search = createSearch(run.model, options.seed, 0);
  for (let [stint] = run.nextRound(); stint; [stint] = run.nextRound()) {
    run.absorb([runStint(search, stint, run.controls)]);
  }
  return run.plan();
}
