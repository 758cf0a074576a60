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

/** Equal time shows the gain on this machine; equal iterations show it for any with two free cores. */
async function twoThreads(seed: number): Promise<void> {
  const problem = townProblem({ stopCount: 1000, vanCount: 25, seed });
  for (const [label, budget] of [
    ['10 s', { seconds: 10 }],
    ['50,000 iterations a thread', { iterations: 50_000 }],
  ] as const) {
    for (const threads of [1, 2]) {
      const plan = await solveInThreads(problem, { ...budget, seed, threads, workerUrl });
      console.log(`1,000 stops, ${label}, threads ${threads}: ${describe(plan)}`);
    }
  }
}

export const MADE_UP_DAYS = { 'single-route': singleRoute, 'largest-day': largestDay, threads: twoThreads };
