import { pathToFileURL } from 'node:url';
import { checkSuite } from '../check/check';
import { rootPath } from '../workspace/paths';
import { runSuites } from './run-suites';
import { runJourneys } from './runners';

/** What is too slow for every change. The git install takes the last commit, not the work tree. */
export function runLongTests(): Promise<void> {
  const gitUrl = `git+${pathToFileURL(rootPath('.git'))}`;
  return runSuites([
    { name: 'package install', run: () => runJourneys(['packaging.spec.ts']) },
    { name: 'git install', run: () => runJourneys(['packaging.spec.ts'], { INSTALL_FROM: gitUrl }) },
    checkSuite('stories'),
  ]);
}
