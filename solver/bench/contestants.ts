import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { type RouteOrder, solve } from '../src/index';
import { ROUNDINGS } from '../src/vrplib/rounding';
import { cpuSeconds } from './cpu-seconds';
import type { Instance } from './read-folder';

export interface Contestant {
  name: string;
  solve(instance: Instance, seconds: number, seed: number): readonly RouteOrder[];
}

export const kerbside: Contestant = {
  name: 'Kerbside',
  solve: ({ problem }, seconds, seed) => solve(problem, { seconds, seed, nowSeconds: cpuSeconds }).routes,
};

const PEERS = [
  { name: 'PyVRP', module: 'pyvrp', script: 'with_pyvrp.py' },
  { name: 'OR-Tools', module: 'ortools', script: 'with_ortools.py' },
];

/** The peers that this Python has. */
export function findPeers(python: string): Contestant[] {
  return PEERS.flatMap(({ name, module, script }) => {
    const code = `import ${module}, importlib.metadata as m; print(getattr(${module}, "__version__", None) or m.version("${module}"))`;
    const probe = spawnSync(python, ['-c', code], { encoding: 'utf8' });
    if (probe.status !== 0) {
      console.log(`${name} is skipped: ${python} cannot import ${module}.`);
      return [];
    }
    const path = fileURLToPath(new URL(`./peers/${script}`, import.meta.url));
    return { name: `${name} ${probe.stdout.trim()}`, solve: (...task) => runPeer(python, path, ...task) };
  });
}

/** A peer reads the problem as JSON and prints plans, one a line, as `[vehicle index, locations]` pairs. */
function runPeer(
  python: string,
  script: string,
  { problem, rounding }: Instance,
  seconds: number,
  seed: number,
): RouteOrder[] {
  const { jobs, vehicles } = problem;
  const cells = [...(problem.matrices.default!.seconds as Int32Array)];
  const { stdout, stderr, status, signal } = spawnSync(python, [script], {
    input: JSON.stringify({ cells, jobs, vehicles, seconds, seed, scale: ROUNDINGS[rounding].scale }),
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
  });
  if (status !== 0 && signal !== 'SIGPROF') throw new Error(`${script} failed: ${stderr}`);
  const routes: [number, number[]][] = JSON.parse(stdout.split('\n').at(-2) ?? '[]');
  return routes.map(([vehicle, locations]) => ({
    vehicleId: vehicles[vehicle]!.id,
    stops: locations.map((location) => ({ jobId: String(location) })),
  }));
}
