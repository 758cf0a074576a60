import { expect, test } from 'vitest';
import { solve } from '../planning/solve';
import { HOUR, hours, job, lineMatrix, lineProblem, van } from '../testing/line-problem';
import type { Job, Problem, Vehicle } from './problem';
import { validateProblem } from './validate-problem';

const valid = lineProblem([van('A'), van('B')], [job('a', 1)]);
const withJob = (fields: object) => ({ jobs: [job('a', 1, fields as Partial<Job>)] });
const withVan = (fields: object) => ({ vehicles: [van('A', fields as Partial<Vehicle>), van('B')] });
const withGrid = (seconds: unknown) => ({ matrices: { car: { seconds } } });

test.each<[string, object]>([
  ['problem: has no vehicles', { vehicles: [] }],
  ['problem: has no matrices', { matrices: {} }],
  ['problem: jobs must be a list', { jobs: undefined }],
  ['problem: balance must be a number from 0 to 1, not 2', { balance: 2 }],
  ['problem: objective must be time or distance, not fun', { objective: 'fun' }],
  ['matrix "car": seconds row 1 has 1 cells instead of 2', withGrid([[0, 1], [1]])],
  [
    'matrix "car": seconds[0][1] must be a number from 0 to 1000000000, not NaN',
    withGrid([
      [0, Number.NaN],
      [1, 0],
    ]),
  ],
  [
    'matrix "car": seconds[1][0] must be a number from 0 to 1000000000, not -1',
    withGrid(Int32Array.of(0, 1, -1, 0)),
  ],
  ['matrix "car": seconds has 3 cells, which is not a square', withGrid(new Int32Array(3))],
  ['matrix "car": meters is missing', { ...withGrid(new Int32Array(4)), objective: 'distance' }],
  ['matrix "bike": seconds has 3 locations', { matrices: { car: lineMatrix(), bike: lineMatrix(2) } }],
  ['job at index 0: has no id', { jobs: [null] }],
  ['job "a": appears twice', { jobs: [job('a', 1), job('a', 2)] }],
  ['job "a": location must be a whole number from 0 to 130, not 131', withJob({ location: 131 })],
  ['job "a": load.kg must be a number from 0 to 1000000000, not -5', withJob({ load: { kg: -5 } })],
  ['job "a": load must be an object', withJob({ load: 5 })],
  ['job "a": serviceSeconds must be a whole number', withJob({ serviceSeconds: Number.NaN })],
  ['job "a": window ends (28800) before it starts (32400)', withJob({ window: hours(9, 8) })],
  ['job "a": window.toSeconds is missing', withJob({ window: { fromSeconds: 0 } })],
  ['job "a": pickup.location is missing', withJob({ pickup: {} })],
  [
    'job "a": a collection cannot have a pick-up leg',
    withJob({ kind: 'collection', pickup: { location: 2 } }),
  ],
  ['job "a": is locked to the unknown vehicle "Z"', withJob({ lockedTo: 'Z' })],
  ['job "a": tags must be a list of texts', withJob({ tags: 'cold' })],
  ['vehicle "A": mode must be car, not boat', withVan({ mode: 'boat' })],
  ['vehicle "A": mode is missing', { matrices: { car: lineMatrix(), bike: lineMatrix() } }],
  ['vehicle "A": shift ends', withVan({ shift: hours(17, 8) })],
  ['vehicle "A": capacity.kg must be a number', withVan({ capacity: { kg: Number.NaN } })],
  [
    'vehicle "A": the break is longer than its window',
    withVan({ break: { window: hours(12, 13), durationSeconds: 2 * HOUR } }),
  ],
  ['vehicle "A": frozen job "x" is unknown', withVan({ frozen: [{ jobId: 'x' }] })],
  ['vehicle "A": frozen job "a" is frozen twice', withVan({ frozen: [{ jobId: 'a' }, { jobId: 'a' }] })],
  [
    'vehicle "A": frozen job "a" is locked to "B"',
    { ...withVan({ frozen: [{ jobId: 'a' }] }), ...withJob({ lockedTo: 'B' }) },
  ],
  [
    'vehicle "A": frozen job "a" is dropped before',
    { ...withVan({ frozen: [{ jobId: 'a' }] }), ...withJob({ pickup: { location: 2 } }) },
  ],
])('%s', (message, change) => {
  expect(() => solve({ ...valid, ...change }, { iterations: 0 })).toThrow(message);
});

test('over 5,000 stops are refused before a matrix is read, with pickups counted', () => {
  const jobs = Array.from({ length: 2500 }, (_, n) => job(`j${n}`, 1, { pickup: { location: 2 } }));
  expect(() => validateProblem({ ...valid, jobs })).not.toThrow();
  const oversize: Problem = {
    vehicles: valid.vehicles,
    jobs: [...jobs, job('one more', 1)],
    get matrices(): never {
      throw new Error('A matrix was read');
    },
  };
  expect(() => solve(oversize, { seconds: 1 })).toThrow('problem: has 5001 stops; the most is 5000');
});

test('a run needs a budget that makes sense', () => {
  expect(() => solve(valid, {})).toThrow('options: seconds or iterations is missing');
  expect(() => solve(valid, { seconds: Number.NaN })).toThrow('options: seconds must be a number');
  expect(() => solve(valid, { iterations: 1, seed: 0.5 })).toThrow('options: seed must be a whole number');
});
