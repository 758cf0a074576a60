import { createEvaluator, type Problem, type RouteOrder } from '../src/index';
import { ROUNDINGS } from '../src/vrplib/rounding';
import type { Contestant } from './contestants';
import type { Instance } from './read-folder';

/** Prints a Markdown table, a row at a time. Returns whether the first contestant solved everything. */
export function compareSolvers(
  instances: Iterable<Instance>,
  contestants: readonly Contestant[],
  seconds: number,
  seed: number,
): boolean {
  const printRow = (cells: readonly (string | number)[]) => console.log(`| ${cells.join(' | ')} |`);
  console.log(`\nCost and gap to the best known after ${seconds} CPU seconds on one thread, seed ${seed}\n`);
  printRow(['Instance', 'Stops', 'Best known', ...contestants.map(({ name }) => name)]);
  printRow(['---', '--:', '--:', ...contestants.map(() => '--:')]);

  const tallies = contestants.map(() => ({ gaps: [] as number[], failures: 0 }));
  for (const instance of instances) {
    const { name, problem, bestKnown, rounding } = instance;
    const inFileUnits = (cost: number) => Math.round(cost) / ROUNDINGS[rounding].scale;
    const cells = contestants.map((contestant, column) => {
      const cost = checkedCost(problem, contestant.solve(instance, seconds, seed));
      if (cost === undefined) {
        tallies[column]!.failures++;
        return 'no plan';
      }
      if (!bestKnown) return inFileUnits(cost);
      tallies[column]!.gaps.push(cost / bestKnown - 1);
      return `${inFileUnits(cost)} (${percent(cost / bestKnown - 1)})`;
    });
    printRow([name, problem.jobs.length, bestKnown ? inFileUnits(bestKnown) : '', ...cells]);
  }

  const summary = (label: string, read: (gaps: number[]) => number) =>
    printRow([label, '', '', ...tallies.map(({ gaps }) => (gaps.length > 0 ? percent(read(gaps)) : ''))]);
  summary('Mean gap', (gaps) => gaps.reduce((a, b) => a + b) / gaps.length);
  summary('Worst gap', (gaps) => Math.max(...gaps));
  printRow(['Without a plan', '', '', ...tallies.map(({ failures }) => failures)]);
  return tallies[0]!.failures === 0;
}

export function percent(share: number): string {
  return `${(Math.round(share * 1e4) / 100).toFixed(2)}%`;
}

/** No solver's word is taken: a plan counts only if it is complete and the evaluator finds no fault. */
function checkedCost(problem: Problem, routes: readonly RouteOrder[]): number | undefined {
  const { cost, violations } = createEvaluator(problem).plan(routes);
  const stopCount = routes.reduce((count, route) => count + route.stops.length, 0);
  return violations.length === 0 && stopCount === problem.jobs.length ? cost : undefined;
}
