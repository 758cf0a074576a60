import { readFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { ProblemError, solve } from '@kerbside/solver';
import { solveInThreads } from '@kerbside/solver/threads';
import { formatSolution, isRounding, readVrplib } from '@kerbside/solver/vrplib';
import { workerUrl } from '../platform/workers/worker-url';
import { UsageError } from './usage-error';

export async function run(args: string[]): Promise<void> {
  const { path, rounding, threads, ...options } = readArguments(args);
  const text = await readFile(path, 'utf8').catch((error: Error) => {
    throw new UsageError(`Cannot read ${path}: ${error.message}`);
  });
  try {
    const problem = readVrplib(text, rounding);
    // With nothing else to do on this thread, starting another would only cost time.
    const plan =
      threads === 1
        ? solve(problem, options)
        : await solveInThreads(problem, { ...options, threads, workerUrl: workerUrl('solve') });
    console.log(formatSolution(plan, rounding));
    for (const { jobId, reason } of plan.unplanned) console.error(`Stop ${jobId} is unplanned: ${reason}`);
    if (plan.unplanned.length > 0) process.exitCode = 1;
  } catch (error) {
    throw error instanceof ProblemError ? new UsageError(`Cannot solve ${path}: ${error.message}`) : error;
  }
}

function readArguments(args: string[]) {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      seconds: { type: 'string' },
      seed: { type: 'string', default: '1' },
      threads: { type: 'string', default: '1' },
      round: { type: 'string', default: 'round' },
    },
  });
  const [path, ...others] = positionals;
  if (!path || others.length > 0 || values.seconds === undefined) {
    throw new UsageError('Name one file and a time: kerbside solve FILE --seconds S');
  }
  if (!isRounding(values.round)) {
    throw new UsageError(`--round must be round, dimacs or exact, not "${values.round}".`);
  }
  return {
    path,
    rounding: values.round,
    seconds: readNumber('seconds', values.seconds),
    seed: readNumber('seed', values.seed),
    threads: readNumber('threads', values.threads),
  };
}

function readNumber(name: string, text: string): number {
  if (text.trim() === '' || Number.isNaN(Number(text))) {
    throw new UsageError(`--${name} must be a number, not "${text}".`);
  }
  return Number(text);
}
