import { chooseTests } from './choose-tests';

describe('the filter of npm test', () => {
  it.each(['tooling', '@kerbside/tooling', 'shared/tooling'])('takes %s as a package', (word) => {
    expect(new Set(chooseTests([word]).map(({ owner }) => owner.folder))).toEqual(
      new Set(['shared/tooling']),
    );
  });

  it('takes anything else as part of a path, and finds the runner', () => {
    expect(chooseTests(['choose-tests', 'control/send-command'])).toMatchObject([
      { path: 'shared/tooling/src/scripts/test/choose-tests.test.ts', runner: 'jest' },
      { path: 'server/src/platform/control/send-command.test.ts', runner: 'vitest' },
    ]);
  });

  it('refuses a word that matches nothing, even beside one that does', () => {
    expect(() => chooseTests(['tooling', 'no-such-test'])).toThrow('No test file matches "no-such-test".');
  });
});
