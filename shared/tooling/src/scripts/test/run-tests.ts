import { buildPackages } from '../build/build-packages';
import { isNamed } from '../workspace/packages';
import { rootPath } from '../workspace/paths';
import { chooseTests, type TestFile } from './choose-tests';
import { runSuites, type Suite } from './run-suites';
import { runJest, runJourneys, runVitest } from './runners';

const pathsOf = (files: TestFile[]) => files.map(({ path }) => path);

function vitestSuite(folder: string, files: TestFile[]): Suite {
  return {
    name: folder,
    async run() {
      // The crash tests run the real command.
      if (folder === 'server') await buildPackages(['server']);
      return runVitest(folder, pathsOf(files.filter(({ owner }) => owner.folder === folder)));
    },
  };
}

/** A journey picked by its file runs whichever project it belongs to. */
function journeySuite(files: TestFile[], words: string[]): Suite {
  const isWhole = words.length === 0 || words.some((word) => files.some(({ owner }) => isNamed(owner, word)));
  const selection = isWhole ? ['--project=main'] : files.map(({ path }) => rootPath(path));
  return { name: 'journeys', run: () => runJourneys(selection) };
}

function chooseSuites(words: string[]): Suite[] {
  if (words.join() === '--extended') {
    return [{ name: 'extended journeys', run: () => runJourneys(['--project=extended', '--workers=2']) }];
  }
  const chosen = chooseTests(words);
  const runBy = (runner: TestFile['runner']) => chosen.filter((file) => file.runner === runner);
  const [jest, vitest, journeys] = [runBy('jest'), runBy('vitest'), runBy('playwright')];
  const vitestFolders = [...new Set(vitest.map(({ owner }) => owner.folder))];
  return [
    ...(jest.length > 0 ? [{ name: 'browser and shared packages', run: () => runJest(pathsOf(jest)) }] : []),
    ...vitestFolders.map((folder) => vitestSuite(folder, vitest)),
    ...(journeys.length > 0 ? [journeySuite(journeys, words)] : []),
  ];
}

export async function runTests(words: string[]): Promise<void> {
  let suites: Suite[];
  try {
    suites = chooseSuites(words);
  } catch (error) {
    suites = [{ name: 'choosing tests', run: () => Promise.reject(error) }];
  }
  await runSuites(suites);
}
