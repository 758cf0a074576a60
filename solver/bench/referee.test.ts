import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { solve } from '../src/index';
import { formatSolution } from '../src/vrplib/index';
import { instanceNames, readInstance } from './read-folder';

const routing = new URL('../../../shared/routing/', import.meta.url);
const folder = fileURLToPath(new URL('instances', routing));

interface Referee {
  readInstance(text: string): unknown;
  readRoutes(text: string): unknown;
  check(instance: unknown, routes: unknown, rounding: string): { cost: number; faults: string[] };
}

test('an independent referee accepts the answer to every published instance, at the same cost', async ({
  skip,
}) => {
  skip(!existsSync(folder), 'the published instances are not beside the repository');
  const referee: Referee = await import(new URL('check.mjs', routing).href);
  for (const name of instanceNames(folder)) {
    const { problem, rounding } = readInstance(folder, name);
    const answer = formatSolution(solve(problem, { iterations: 1500 }), rounding);
    const instance = referee.readInstance(readFileSync(`${folder}/${name}.vrp`, 'utf8'));
    const verdict = referee.check(instance, referee.readRoutes(answer), rounding);
    expect({ name, ...verdict }).toEqual({ name, faults: [], cost: Number(answer.split('Cost ')[1]) });
  }
});
