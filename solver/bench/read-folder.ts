import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createEvaluator, type Problem } from '../src/index';
import { isRounding, type Rounding, readVrplib } from '../src/vrplib/index';
import { ROUNDINGS } from '../src/vrplib/rounding';

export interface Instance {
  name: string;
  rounding: Rounding;
  problem: Problem;
  /** In the problem's units. */
  bestKnown: number | undefined;
}

export function instanceNames(folder: string): string[] {
  return readdirSync(folder)
    .filter((file) => file.endsWith('.vrp'))
    .map((file) => file.slice(0, -'.vrp'.length))
    .sort();
}

/** Rounding and best known come from `results.csv`, in or beside the folder, or else from the files. */
export function readInstance(folder: string, name: string, chosen?: Rounding): Instance {
  const text = readFileSync(join(folder, `${name}.vrp`), 'utf8');
  const listed = readResult(folder, name);
  const rounding = chosen ?? listed?.rounding ?? customaryRounding(text);
  const problem = readVrplib(text, rounding);
  const bestKnown =
    listed?.rounding === rounding
      ? listed.bestKnown * ROUNDINGS[rounding].scale
      : solutionCost(join(folder, `${name}.sol`), problem);
  return { name, rounding, problem, bestKnown };
}

function readResult(folder: string, name: string) {
  const path = [join(folder, 'results.csv'), join(folder, '..', 'results.csv')].find(existsSync);
  const rows = path ? readFileSync(path, 'utf8').split(/\r?\n/) : [];
  const [, rounding = '', bestKnown] = rows.map((row) => row.split(',')).find((row) => row[0] === name) ?? [];
  return isRounding(rounding) ? { rounding, bestKnown: Number(bestKnown) } : undefined;
}

function customaryRounding(text: string): Rounding {
  if (/^TYPE\s*:\s*(MD|SD)VRPTW/m.test(text)) return 'exact';
  return text.includes('TIME_WINDOW_SECTION') && !text.includes('EDGE_WEIGHT_SECTION') ? 'dimacs' : 'round';
}

/** Recomputed from the routes, since files state their cost in various units. */
function solutionCost(path: string, problem: Problem): number | undefined {
  if (!existsSync(path)) return undefined;
  const routes = [...readFileSync(path, 'utf8').matchAll(/^Route #(\d+):(.*)$/gm)].map(
    ([, vehicleId, stops]) => ({
      vehicleId: vehicleId!,
      stops: (stops!.match(/\d+/g) ?? []).map((jobId) => ({ jobId })),
    }),
  );
  return createEvaluator(problem).plan(routes).cost;
}
