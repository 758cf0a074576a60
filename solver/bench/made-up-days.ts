import { type Plan, solve } from '../src/index';
import { townProblem } from '../src/testing/town-problem';
import { solveInThreads } from '../threads/index';
import { percent } from './compare-solvers';
import { cpuSeconds } from './cpu-seconds';

const workerUrl = new URL('../threads/testing/solver-thread.js', import.meta.url);

function describe({ cost, routes, unplanned, violations }: Plan): string {
  if (violations.length > 0) throw new Error(`A plan breaks a rule: ${JSON.stringify(violations[0])}`);
  return `cost ${cost}, routes ${routes.length}, unplanned ${unplanned.length}`;
}

/** Run first, so that the short solve pays for compiling the code, as a dispatcher's first one does. */
function singleRoute(seed: number): void {
  const problem = townProblem({ stopCount: 100, seed });
  const quick = solve(problem, { seconds: 0.2, seed });
  const slow = solve(problem, { seconds: 30, seed, nowSeconds: cpuSeconds });
  console.log(`100 stops on one route, 200 ms: ${describe(quick)}`);
  console.log(
    `100 stops on one route, 30 CPU s: ${describe(slow)}; 200 ms is ${percent(quick.cost / slow.cost - 1)} above`,
  );
}

function largestDay(seed: number): void {
  const problem = townProblem({ stopCount: 5000, vanCount: 110, seed });
  const startSeconds = cpuSeconds();
  let firstSeconds: number | undefined;
  const plan = solve(problem, {
    seconds: 29,
    seed,
    nowSeconds: cpuSeconds,
    onProgress: () => {
      firstSeconds ??= cpuSeconds() - startSeconds;
    },
  });
  const times = `first plan after ${firstSeconds?.toFixed(1)} CPU s, last after ${(cpuSeconds() - startSeconds).toFixed(1)}`;
  console.log(
    `5,000 stops: ${describe(plan)}; ${times}; peak memory ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`,
  );
}

/** Needs two free cores. Seeds differ by more than the gain, so one run would show nothing. */
async function twoThreads(
  firstSeed: number,
  stopCount: number,
  vanCount: number,
  runs: number,
): Promise<void> {
  const changes: number[] = [];
  for (let seed = firstSeed; seed < firstSeed + runs; seed++) {
    const problem = townProblem({ stopCount, vanCount, seed });
    const one = await solveInThreads(problem, { seconds: 10, seed, threads: 1, workerUrl });
    const two = await solveInThreads(problem, { seconds: 10, seed, threads: 2, workerUrl });
    console.log(`${stopCount} stops, 10 s, seed ${seed}: one thread ${describe(one)}; two ${describe(two)}`);
    changes.push(two.cost / one.cost - 1);
  }
  const mean = changes.reduce((sum, change) => sum + change) / runs;
  const wins = changes.filter((change) => change < 0).length;
  console.log(`Two threads change the cost by ${percent(mean)} on average, and win ${wins} of ${runs}`);
}

export const MADE_UP_DAYS = {
  'single-route': singleRoute,
  'largest-day': largestDay,
  threads: (seed: number) => twoThreads(seed, 1000, 25, 6),
  'threads-largest': (seed: number) => twoThreads(seed, 5000, 110, 4),
};
