import { judgeRun, readPlaywrightReport, readUnitReport } from './read-report';
import { describeTally } from './tally';

function file(name: string, status: string, ...tests: string[]) {
  return { name, status, assertionResults: tests.map((test) => ({ status: test })) };
}

describe('the count of a test run', () => {
  it('adds up the files, and names skipped tests only if there are any', () => {
    const testResults = [file('a', 'passed', 'passed', 'pending'), file('b', 'failed', 'passed', 'failed')];
    expect(describeTally(readUnitReport({ testResults }, ['a', 'b']))).toBe('2 passed, 1 failed, 1 skipped');
    expect(describeTally(readUnitReport({ testResults }, ['b']))).toBe('1 passed, 1 failed');
  });

  it('fails a file that would not load', () => {
    expect(readUnitReport({ testResults: [file('a', 'failed')] }, ['a']).failed).toBe(1);
  });

  it('fails a file that the runner passed over', () => {
    const complain = jest.spyOn(console, 'error').mockImplementation();
    expect(readUnitReport({ testResults: [] }, ['a']).failed).toBe(1);
    expect(complain).toHaveBeenCalledWith('a was not run.');
  });

  it('fails a journey that needed a retry', () => {
    const stats = { expected: 2, unexpected: 0, flaky: 1, skipped: 0 };
    expect(describeTally(readPlaywrightReport({ stats }))).toBe('2 passed, 1 failed');
  });

  it.each([
    ['left no report', true, undefined, '0 passed, 1 failed'],
    ['crashed after its tests passed', false, { passed: 3, failed: 0, skipped: 0 }, '3 passed, 1 failed'],
    ['ran nothing', true, { passed: 0, failed: 0, skipped: 0 }, '0 passed, 1 failed'],
    ['counted its own failures', false, { passed: 3, failed: 2, skipped: 0 }, '3 passed, 2 failed'],
  ])('fails a runner that %s', (_case, exitedCleanly, tally, line) => {
    expect(describeTally(judgeRun(exitedCleanly, tally))).toBe(line);
  });
});
