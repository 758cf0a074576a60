/** So little over a baseline always passes, whatever the ratio. */
const ALWAYS_PASSES_MS = 20;

export function percentile(values: readonly number[], share: number): number {
  return (
    values.toSorted((first, second) => first - second)[Math.ceil(values.length * share) - 1] ?? Number.NaN
  );
}

export const median = (values: readonly number[]): number => percentile(values, 0.5);

export function isWithin(times: number, milliseconds: number, baselineMilliseconds: number): boolean {
  return milliseconds <= Math.max(baselineMilliseconds * times, baselineMilliseconds + ALWAYS_PASSES_MS);
}

/** Prints a figure, and fails the benchmark if it missed its budget. */
export function report(line: string, holds: boolean): void {
  console.log(`${holds ? 'ok    ' : 'MISSED'} ${line}`);
  if (!holds) process.exitCode = 1;
}
