import { expect, test } from 'vitest';
import { createEvaluator, ProblemError, type Progress, solve } from '../src/index';
import { job, lineProblem, van } from '../src/testing/line-problem';
import { townProblem } from '../src/testing/town-problem';
import { solveInThreads } from './index';

const workerUrl = new URL('./testing/solver-thread.js', import.meta.url);
const problem = townProblem({ stopCount: 400, vanCount: 12 });

test('one thread gives the plan that the calling thread would', async () => {
  const options = { iterations: 300, seed: 9 };
  expect(await solveInThreads(problem, { ...options, workerUrl })).toEqual(solve(problem, options));
});

test('two threads give the same plan every time, and a better one than one thread', async () => {
  const options = { iterations: 1500, threads: 2, workerUrl };
  const plan = await solveInThreads(problem, options);
  expect(await solveInThreads(problem, options)).toEqual(plan);
  expect(plan.unplanned).toEqual([]);
  expect(createEvaluator(problem).plan(plan.routes).violations).toEqual([]);
  expect(plan.cost).toBeLessThan(solve(problem, { iterations: 1500 }).cost);
});

test('aborting keeps the best plan so far', async () => {
  const controller = new AbortController();
  const reports: Progress[] = [];
  const plan = await solveInThreads(problem, {
    seconds: 3600,
    threads: 2,
    workerUrl,
    signal: controller.signal,
    onProgress: (progress) => {
      reports.push(progress);
      controller.abort();
    },
  });
  expect(plan.unplanned).toEqual([]);
  expect(plan.cost).toBeLessThanOrEqual(reports[0]!.plan.cost);
});

test('bad input found in the thread comes back as a ProblemError', async () => {
  const bad = lineProblem([van('A')], [job('a', 1, { load: { kg: -1 } })]);
  const error = await solveInThreads(bad, { seconds: 1, workerUrl }).catch((caught: unknown) => caught);
  expect(error).toBeInstanceOf(ProblemError);
  expect(error).toMatchObject({ item: 'job "a"' });
});

test.each([
  ['throws', 'throw new Error("out of memory")', 'out of memory'],
  ['exits', 'process.exit(3)', 'ended with code 3'],
])('a thread that %s fails the solve', async (_, code, message) => {
  const options = { seconds: 1, workerUrl: new URL(`data:text/javascript,${code}`) };
  await expect(solveInThreads(problem, options)).rejects.toThrow(message);
});

test('a helper thread that crashes fails the solve instead of hanging it', async () => {
  const code = `import { workerData } from 'node:worker_threads';
    if (workerData.role === 'helper') throw new Error('helper crashed');
    await import('${workerUrl}');`;
  const options = { seconds: 3600, iterations: 100, threads: 2 };
  const crashing = new URL(`data:text/javascript,${encodeURIComponent(code)}`);
  await expect(solveInThreads(problem, { ...options, workerUrl: crashing })).rejects.toThrow(
    'helper crashed',
  );
});

test('a number of threads that makes no sense is refused', async () => {
  await expect(solveInThreads(problem, { seconds: 1, threads: 0, workerUrl })).rejects.toThrow(
    'options: threads must be a whole number from 1 to 64, not 0',
  );
});
