import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { rootPath } from './paths';
import { ScriptError } from './script-error';

interface Manifest {
  name: string;
  scripts?: Record<string, string>;
  dependencies?: Record<string, string>;
  optionalDependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
}

export interface WorkspacePackage {
  /** Its name without the scope: `mf-jobs`, `ui`. */
  name: string;
  /** Its path from the root: `mf-jobs`, `shared/ui`. */
  folder: string;
  manifest: Manifest;
}

export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(rootPath(folder, 'package.json'), 'utf8'));
}

export function listPackages(): WorkspacePackage[] {
  const shared = readdirSync(rootPath('shared')).map((name) => `shared/${name}`);
  return [...shared, ...readdirSync(rootPath())]
    .filter((folder) => existsSync(rootPath(folder, 'package.json')))
    .map((folder) => {
      const manifest = readManifest(folder);
      return { name: manifest.name.replace('@kerbside/', ''), folder, manifest };
    });
}

/** Accepts a package's name, with or without its scope, or its folder. */
export function isNamed(item: WorkspacePackage, word: string): boolean {
  return [item.name, item.manifest.name, item.folder, `${item.folder}/`].includes(word);
}

/** The named packages among `choices`, or all of them when none is named. */
export function choosePackages(choices: WorkspacePackage[], words: string[]): WorkspacePackage[] {
  const unknown = words.find((word) => !choices.some((item) => isNamed(item, word)));
  if (unknown !== undefined) {
    throw new ScriptError(`"${unknown}" is not one of: ${choices.map(({ name }) => name).join(', ')}.`);
  }
  return choices.filter((item) => words.length === 0 || words.some((word) => isNamed(item, word)));
}

/** A package and every workspace package that it reaches through its dependencies. */
export function withDependencies(item: WorkspacePackage, all: WorkspacePackage[]): WorkspacePackage[] {
  const reached = new Set([item]);
  for (const { manifest } of reached) {
    const needs = { ...manifest.dependencies, ...manifest.devDependencies };
    for (const other of all) if (other.manifest.name in needs) reached.add(other);
  }
  return [...reached];
}
