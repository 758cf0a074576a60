export interface Tally {
  passed: number;
  failed: number;
  skipped: number;
}

export const onePass: Tally = { passed: 1, failed: 0, skipped: 0 };
export const oneFailure: Tally = { passed: 0, failed: 1, skipped: 0 };

export function addUp(tallies: Tally[]): Tally {
  const sum = (key: keyof Tally) => tallies.reduce((total, tally) => total + tally[key], 0);
  return { passed: sum('passed'), failed: sum('failed'), skipped: sum('skipped') };
}

export function describeTally({ passed, failed, skipped }: Tally): string {
  return `${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ''}`;
}

/** Prints the last line of a run, which `.ci/run` reads, and sets the exit code to match. */
export function finishWith(tally: Tally): void {
  console.log(`\n${describeTally(tally)}`);
  if (tally.failed > 0) process.exitCode = 1;
}
