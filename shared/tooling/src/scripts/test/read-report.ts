import { addUp, oneFailure, type Tally } from './tally';

/** Jest's JSON report, which Vitest writes too. */
export interface UnitReport {
  testResults: { name: string; status: string; assertionResults: { status: string }[] }[];
}

interface PlaywrightReport {
  stats: { expected: number; unexpected: number; flaky: number; skipped: number };
}

/** A file that failed outside its tests, or that the runner passed over, is a failure of its own. */
export function readUnitReport({ testResults }: UnitReport, files: string[]): Tally {
  return addUp(
    files.map((file) => {
      const result = testResults.find(({ name }) => name === file);
      if (!result) {
        console.error(`${file} was not run.`);
        return oneFailure;
      }
      const count = (status: string) =>
        result.assertionResults.filter((test) => test.status === status).length;
      const [passed, failed] = [count('passed'), count('failed')];
      return {
        passed,
        failed: result.status === 'failed' ? Math.max(failed, 1) : failed,
        skipped: result.assertionResults.length - passed - failed,
      };
    }),
  );
}

/** A journey that passes only on a retry has failed. */
export function readPlaywrightReport({ stats }: PlaywrightReport): Tally {
  return { passed: stats.expected, failed: stats.unexpected + stats.flaky, skipped: stats.skipped };
}

/** A runner that crashed, left no report or ran nothing has failed, whatever it counted. */
export function judgeRun(exitedCleanly: boolean, tally: Tally | undefined): Tally {
  if (!tally) return oneFailure;
  const isSound = exitedCleanly && tally.passed + tally.skipped > 0;
  return isSound || tally.failed > 0 ? tally : addUp([tally, oneFailure]);
}
