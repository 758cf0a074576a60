import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, it, onTestFinished } from 'vitest';
import { distPath } from '../platform/dist-path';

function instance(capacity: number): string {
  return `DIMENSION : 3\nVEHICLES : 1\nCAPACITY : ${capacity}\nNODE_COORD_SECTION\n1 0 0\n2 1 2\n3 0 4
    DEMAND_SECTION\n1 0\n2 3\n3 6\nEOF`;
}

async function solve(text: string, ...args: string[]) {
  const folder = await mkdtemp(join(tmpdir(), 'kerbside-solve-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  await writeFile(join(folder, 'day.vrp'), text);
  return promisify(execFile)(process.execPath, [distPath('server', 'main.js'), 'solve', ...args], {
    cwd: folder,
  });
}

describe('kerbside solve', () => {
  it.each(['1', '2'])('prints the routes and their cost, on %s threads', async (threads) => {
    const { stdout } = await solve(
      instance(9),
      'day.vrp',
      '--seconds',
      '0.1',
      '--round',
      'dimacs',
      '--threads',
      threads,
    );
    expect(stdout).toMatch(/^Route #1: (1 2|2 1)\nCost 8\.4\n$/);
  });

  it('names a stop that does not fit, and fails', async () => {
    await expect(solve(instance(5), 'day.vrp', '--seconds', '0.1')).rejects.toMatchObject({
      code: 1,
      stdout: 'Route #1: 1\nCost 4\n',
      stderr: 'Stop 2 is unplanned: capacity\n',
    });
  });

  it.each([
    ['day.vrp', 'Name one file and a time: kerbside solve FILE --seconds S'],
    ['day.vrp --seconds soon', '--seconds must be a number, not "soon".'],
    ['day.vrp --seconds 1 --round up', '--round must be round, dimacs or exact, not "up".'],
    ['day.vrp --seconds 1', 'Cannot solve day.vrp: CAPACITY: must be a number from 0, not "-1"'],
    ['gone.vrp --seconds 1', "Cannot read gone.vrp: ENOENT: no such file or directory, open 'gone.vrp'"],
  ])('explains what is wrong with "%s"', async (args, message) => {
    await expect(solve(instance(-1), ...args.split(' '))).rejects.toMatchObject({
      code: 1,
      stderr: `${message}\n`,
    });
  });
});
