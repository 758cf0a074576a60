import { existsSync, readFileSync } from 'node:fs';
import { type WorkspacePackage, withDependencies } from '../workspace/packages';
import { rootPath } from '../workspace/paths';
import { filesIn, fingerprint } from './fingerprint';
import { writeIfChanged } from './write-if-changed';

const rootInputs = ['package.json', 'pnpm-lock.yaml', 'tsconfig.base.json'];
const neverBuilt = /\.(test|stories)\.tsx?$|\/(testing|bench)\//;
// Of the workspace scripts, only the server's bundler shapes any output.
const otherScripts = /^shared\/tooling\/src\/scripts\/(?!build\/bundle-server\.ts)/;

/** The files that a package's build may read: its own, and those of the workspace packages it depends on. */
export function inputsOf(item: WorkspacePackage, all: WorkspacePackage[]): string[] {
  const files = filesIn(withDependencies(item, all).map(({ folder }) => folder));
  return [...rootInputs, ...files.filter((file) => !neverBuilt.test(file) && !otherScripts.test(file))];
}

/** A remote is released under `dist/remotes`; any package may also have a site of its own. */
function outputsOf({ name }: WorkspacePackage): string[] {
  return filesIn([`dist/${name.replace(/^mf-/, '')}`, `dist/remotes/${name}`]);
}

const stampPath = ({ name }: WorkspacePackage) => rootPath('.cache/build', name);

// Outputs count too: a deleted or separately rebuilt folder is stale although no source changed.
const stamp = (item: WorkspacePackage, inputs: string) => `${inputs} ${fingerprint(outputsOf(item))}`;

export function isFresh(item: WorkspacePackage, inputs: string): boolean {
  return existsSync(stampPath(item)) && readFileSync(stampPath(item), 'utf8') === stamp(item, inputs);
}

export async function markFresh(item: WorkspacePackage, inputs: string): Promise<void> {
  await writeIfChanged(stampPath(item), stamp(item, inputs));
}
