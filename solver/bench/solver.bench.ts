import { parseArgs } from 'node:util';
import { isRounding, type Rounding } from '../src/vrplib/index';
import { compareSolvers } from './compare-solvers';
import { findPeers, kerbside } from './contestants';
import { MADE_UP_DAYS } from './made-up-days';
import { instanceNames, readInstance } from './read-folder';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seconds: { type: 'string', default: '10' },
    seed: { type: 'string', default: '1' },
    round: { type: 'string' },
    only: { type: 'string' },
    'no-peers': { type: 'boolean' },
  },
});
const [folder] = positionals;
const seed = Number(values.seed);

function chosenFrom(names: string[]): string[] {
  const chosen = values.only?.split(',') ?? names;
  const unknown = chosen.find((name) => !names.includes(name));
  if (unknown !== undefined) throw new Error(`--only: "${unknown}" is not one of ${names.join(', ')}`);
  return chosen;
}

function* instancesIn(path: string, names: string[], rounding: Rounding | undefined) {
  for (const name of names) yield readInstance(path, name, rounding);
}

if (folder === undefined) {
  console.log('The table of gaps is skipped: name a folder of VRPLIB instances for it.\n');
  const chosen = chosenFrom(Object.keys(MADE_UP_DAYS));
  for (const [name, run] of Object.entries(MADE_UP_DAYS)) if (chosen.includes(name)) await run(seed);
} else {
  const { round } = values;
  if (round !== undefined && !isRounding(round)) throw new Error('--round must be round, dimacs or exact');
  const names = chosenFrom(instanceNames(folder));
  if (names.length === 0) throw new Error(`${folder} has no .vrp files`);
  const peers = values['no-peers'] ? [] : findPeers(process.env.PYTHON ?? 'python3');
  const isSolved = compareSolvers(
    instancesIn(folder, names, round),
    [kerbside, ...peers],
    Number(values.seconds),
    seed,
  );
  if (!isSolved) process.exitCode = 1;
}
