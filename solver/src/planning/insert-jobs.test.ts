import { expect, test } from 'vitest';
import { hours, job, lineProblem, MINUTE, order, stopsByVehicle, van } from '../testing/line-problem';
import { insertJobs, suggestInsertions } from './insert-jobs';

const problem = lineProblem(
  [van('A', { end: undefined }), van('B', { end: undefined })],
  [
    job('a', 10),
    job('b', 2),
    job('c', 20),
    job('new', 24),
    job('parcel', 1, { pickup: { location: 2 }, tags: ['lift'] }),
  ],
);
const routes = [order('A', 'a', 'b'), order('B', 'c')];

test('a new job goes in without mending a poor order', () => {
  expect(stopsByVehicle(insertJobs(problem, routes))).toEqual({ A: ['a', 'b'], B: ['c', 'new'] });
});

test('suggestions come cheapest first, with what each adds', () => {
  expect(suggestInsertions(problem, routes, 'new').insertions).toMatchObject([
    { route: { vehicleId: 'B' }, addedDriveSeconds: 4 * MINUTE, addedDistanceMeters: 4000 },
    { route: { vehicleId: 'A' }, addedDriveSeconds: 22 * MINUTE, addedDistanceMeters: 22_000 },
  ]);
});

test('a job that fits nowhere gets its reason', () => {
  expect(suggestInsertions(problem, routes, 'parcel')).toEqual({
    insertions: [],
    unplanned: { jobId: 'parcel', reason: 'no-eligible-vehicle', evenAlone: true },
  });
});

test('a route that is already late is kept and gets nothing more', () => {
  const late = lineProblem([van('A'), van('B')], [job('late', 90, { window: hours(0, 1) }), job('new', 90)]);
  expect(stopsByVehicle(insertJobs(late, [order('A', 'late')]))).toEqual({ A: ['late'], B: ['new'] });
});

test('routes and jobs that make no sense are refused by name', () => {
  expect(() => insertJobs(problem, [order('A', 'a'), order('B', 'a')])).toThrow(
    'job "a": is on the routes twice',
  );
  expect(() => insertJobs(problem, [order('A', 'parcel')])).toThrow('job "parcel": must be picked up');
  expect(() => suggestInsertions(problem, routes, 'a')).toThrow('job "a": is already on a route');
  expect(() => suggestInsertions(problem, routes, 'x')).toThrow('job "x": is not in the problem');
});
