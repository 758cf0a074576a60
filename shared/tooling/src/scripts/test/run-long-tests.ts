import { pathToFileURL } from 'node:url';
import { buildPackages } from '../build/build-packages';
import { checkSuite } from '../check/check';
import { rootPath } from '../workspace/paths';
import { runSuites } from './run-suites';
import { runJourneys, runVitest } from './runners';

const CRASH_TESTS = 'server/src/platform/database/embedded/crash.test.ts';

/** What is too slow for every change. The git install takes the last commit, not the work tree. */
export function runLongTests(): Promise<void> {
  const gitUrl = `git+${pathToFileURL(rootPath('.git'))}`;
  return runSuites([
    { name: 'package install', run: () => runJourneys(['packaging.spec.ts']) },
    { name: 'git install', run: () => runJourneys(['packaging.spec.ts'], { INSTALL_FROM: gitUrl }) },
    {
      name: 'crashes',
      run: () => buildPackages(['server']).then(() => runVitest('server', [CRASH_TESTS])),
    },
    checkSuite('stories'),
  ]);
}
