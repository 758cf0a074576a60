import { choosePackages, listPackages } from '../workspace/packages';
import { inputsOf } from './build-cache';

function inputs(name: string): string[] {
  const all = listPackages();
  return choosePackages(all, [name]).flatMap((item) => inputsOf(item, all));
}

describe('what makes a build stale', () => {
  it('is its own files, the packages that it imports, the presets and the lockfile', () => {
    expect(inputs('mf-jobs')).toEqual(
      expect.arrayContaining([
        'mf-jobs/package.json',
        'shared/ui/src/index.ts',
        'shared/domain/locales/en.json',
        'shared/tooling/src/webpack/base-config.ts',
        'pnpm-lock.yaml',
      ]),
    );
    expect(inputs('server')).toContain('solver/package.json');
  });

  it('is not another app, a test or a story', () => {
    const unrelated = /^(shell|mf-map|server)\/|\.(test|stories)\.tsx?$|node_modules/;
    expect(inputs('mf-jobs').filter((file) => unrelated.test(file))).toEqual([]);
  });
});
