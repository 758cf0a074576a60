import { ScriptError } from '../workspace/script-error';
import { addUp, describeTally, finishWith, oneFailure, type Tally } from './tally';

export interface Suite {
  name: string;
  run(): Promise<Tally>;
}

/** Runs every suite, whatever became of the last, and ends with a line for each and the total. */
export async function runSuites(suites: Suite[]): Promise<void> {
  const results: { tally: Tally; line: string }[] = [];
  for (const { name, run } of suites) {
    console.log(`\n== ${name}`);
    const started = performance.now();
    const tally = await run().catch((error) => {
      console.error(error instanceof ScriptError ? error.message : error);
      return oneFailure;
    });
    const seconds = Math.round((performance.now() - started) / 1000);
    results.push({ tally, line: `${name}: ${describeTally(tally)} (${seconds} s)` });
  }
  console.log(`\n${results.map(({ line }) => line).join('\n')}`);
  finishWith(addUp(results.map(({ tally }) => tally)));
}
