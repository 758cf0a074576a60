import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, rm } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import type { Watch } from '../../features/roads/road-engine';
import { valhallaConfig } from './valhalla-config';
import { valhallaProgram } from './valhalla-package';

/** Lines of the builder's log, in order. They are its only sign of progress. */
const STAGES = [
  'Parsing files for ways',
  'Parsing files for relations',
  'Parsing files for nodes',
  'Creating graph edges',
  'Reclassifying ferry',
  'Enhancing local graph',
  'Aggregating edges',
  'Creating shortcuts',
  'Validating, finishing',
];

async function runProgram(name: string, file: string, folder: string, { signal, onProgress }: Watch) {
  const config = { ...valhallaConfig(folder), logging: { type: 'std_err', color: false } };
  const child = spawn(valhallaProgram(name), ['--inline-config', JSON.stringify(config), file], {
    cwd: folder,
    stdio: ['ignore', 'ignore', 'pipe'],
    signal,
  });
  let lastLine = '';
  createInterface(child.stderr).on('line', (line) => {
    lastLine = line.trim() || lastLine;
    const stage = STAGES.findIndex((words) => line.includes(words));
    if (stage >= 0) onProgress?.((stage + 1) / (STAGES.length + 1));
  });
  const [code, killedBy] = await once(child, 'close');
  if (code !== 0) throw new Error(`${name} ended with ${killedBy ?? `code ${code}`}: ${lastLine}`);
}

/** Builds the road graph of an extract, whose name must end in .osm.pbf, in `folder`. */
export async function buildGraph(file: string, folder: string, watch: Watch): Promise<void> {
  const { tile_dir: graph, admin } = valhallaConfig(folder).mjolnir;
  await mkdir(graph, { recursive: true });
  // Borders tell which side of the road is driven on. An extract whose borders are broken still has good roads.
  await runProgram('valhalla_build_admins', file, folder, { signal: watch.signal }).catch(() =>
    rm(admin, { force: true }),
  );
  await runProgram('valhalla_build_tiles', file, folder, watch);
  await rm(admin, { force: true });
}
