import { describe, expect, test } from 'vitest';
import type { Job, Vehicle } from '../problem/problem';
import { HOUR, hours, job, lineMatrix, lineProblem, MINUTE, order, van } from '../testing/line-problem';
import { createEvaluator } from './create-evaluator';

function drive(vehicle: Partial<Vehicle>, jobs: Job[], stops = jobs.map(({ id }) => id)) {
  return createEvaluator(lineProblem([van('A', vehicle), van('B')], jobs)).route(order('A', ...stops));
}

describe('timing', () => {
  const jobs = [
    job('a', 30, { window: hours(8, 9), serviceSeconds: 10 * MINUTE }),
    job('b', 50, { window: hours(10, 11) }),
  ];

  test('a route leaves as late as is useful, and waits where it still must', () => {
    expect(drive({ shift: hours(8, 17), fixedCost: 7 }, jobs)).toMatchObject({
      startSeconds: 8.5 * HOUR,
      stops: [
        { arrivalSeconds: 9 * HOUR, waitSeconds: 0, departureSeconds: 9 * HOUR + 10 * MINUTE },
        {
          arrivalSeconds: 9.5 * HOUR,
          waitSeconds: 30 * MINUTE,
          departureSeconds: 10 * HOUR,
          distanceMeters: 20_000,
        },
      ],
      endSeconds: 10 * HOUR + 50 * MINUTE,
      driveSeconds: 100 * MINUTE,
      waitSeconds: 30 * MINUTE,
      distanceMeters: 100_000,
      cost: 100 * MINUTE + 7,
      violations: [],
    });
  });

  test('a vehicle that is already out does not leave later', () => {
    expect(drive({ shift: hours(8, 17), departsAtShiftStart: true }, jobs)).toMatchObject({
      startSeconds: 8 * HOUR,
      waitSeconds: HOUR,
    });
  });

  test('an open route has no first and last leg, and an empty one costs nothing', () => {
    expect(drive({ start: undefined, end: undefined }, jobs).distanceMeters).toBe(20_000);
    expect(drive({ end: 9, fixedCost: 7 }, jobs, [])).toMatchObject({ cost: 0, durationSeconds: 0 });
  });
});

describe('a break', () => {
  const lunch = { shift: hours(8, 20), break: { window: hours(9, 10), durationSeconds: HOUR / 2 } };

  test('interrupts a drive that spans its window', () => {
    expect(drive(lunch, [job('a', 120)])).toMatchObject({
      break: { beforeStopIndex: 0, startSeconds: 9 * HOUR, endSeconds: 9.5 * HOUR },
      stops: [{ arrivalSeconds: 10.5 * HOUR }],
      waitSeconds: 0,
    });
  });

  test('gives way to a window', () => {
    expect(drive(lunch, [job('a', 75, { window: hours(9, 9.25) })])).toMatchObject({
      break: { beforeStopIndex: 1, startSeconds: 9.25 * HOUR },
      violations: [],
    });
  });

  test('is not on a route that ends before it or starts after it', () => {
    expect(drive(lunch, [job('a', 40)]).break).toBeUndefined();
    const afternoon = drive(lunch, [job('a', 40, { window: hours(15, 16) })]);
    expect([afternoon.break, afternoon.durationSeconds]).toEqual([undefined, 80 * MINUTE]);
  });

  test('is never skipped to keep a window', () => {
    expect(drive(lunch, [job('a', 120, { window: hours(8, 10) })]).violations).toMatchObject([
      { kind: 'window', lateSeconds: HOUR / 2 },
    ]);
  });
});

test('the load is followed along the route, in exact decimals', () => {
  const jobs = [
    job('out', 1, { load: { m3: 0.1 } }),
    job('in', 2, { kind: 'collection', load: { m3: 0.2 } }),
    job('moved', 4, { pickup: { location: 3 }, load: { m3: 0.1 } }),
  ];
  const route = drive({ capacity: { m3: 0.3 } }, jobs, ['in', 'out', '^moved', 'moved']);
  expect([route.startLoad, ...route.stops.map((stop) => stop.load)].map(({ m3 }) => m3)).toEqual([
    0.1, 0.3, 0.2, 0.3, 0.2,
  ]);
  expect(route.violations).toEqual([]);
  expect(drive({ capacity: { m3: 0.3 } }, jobs, ['in', '^moved', 'out', 'moved']).violations).toEqual([
    { kind: 'capacity', vehicleId: 'A', dimension: 'm3', excess: 0.1, stopIndex: 1, jobId: 'moved' },
  ]);
});

test.each<[Partial<Vehicle>, Partial<Job>, object]>([
  [{}, { window: hours(0, 0.5) }, { kind: 'window', jobId: 'a', stopIndex: 0, lateSeconds: HOUR / 2 }],
  [{ shift: hours(8, 9) }, {}, { kind: 'shift', lateSeconds: HOUR }],
  [{ maxDurationSeconds: HOUR }, {}, { kind: 'duration', excessSeconds: HOUR }],
  [{ capacity: { kg: 5 } }, { load: { kg: 7, m3: 9 } }, { kind: 'capacity', dimension: 'kg', excess: 2 }],
  [{ maxStops: 0 }, {}, { kind: 'max-stops', excessStops: 1 }],
  [{ zones: ['north'] }, { zone: 'south' }, { kind: 'ineligible', rule: 'zone' }],
  [{ groups: ['retail'] }, { group: 'trade' }, { kind: 'ineligible', rule: 'group' }],
  [{ tags: ['lift'] }, { tags: ['lift', 'cold'] }, { kind: 'ineligible', rule: 'tags' }],
  [{}, { lockedTo: 'B' }, { kind: 'ineligible', rule: 'lock' }],
  [{}, { pickup: { location: 1 } }, { kind: 'pickup-order', jobId: 'a' }],
])('vehicle %j with job %j breaks %j', (vehicle, fields, violation) => {
  expect(drive(vehicle, [job('a', 60, fields)]).violations).toMatchObject([violation]);
});

test('a drop before its pickup is named', () => {
  const { violations } = drive({}, [job('a', 1, { pickup: { location: 9 } })], ['a', '^a']);
  expect(violations).toMatchObject([{ kind: 'pickup-order', stopIndex: 0 }]);
});

test('a missing road is named in the direction that lacks it', () => {
  const car = lineMatrix(3);
  car.seconds[1]![2] = null;
  const evaluator = createEvaluator({
    matrices: { car },
    vehicles: [van('A')],
    jobs: [job('a', 1), job('b', 2)],
  });
  expect(evaluator.route(order('A', 'a', 'b')).violations).toMatchObject([
    { kind: 'unreachable', jobId: 'b' },
  ]);
  expect(evaluator.route(order('A', 'b', 'a')).violations).toEqual([]);
});

test('a plan is checked across its routes', () => {
  const evaluator = createEvaluator(
    lineProblem([van('A'), van('B'), van('C', { frozen: [{ jobId: 'f' }] })], [job('a', 1), job('f', 2)]),
  );
  expect(evaluator.plan([order('A', 'a'), order('B', 'a')]).violations).toMatchObject([
    { kind: 'duplicate', vehicleId: 'B', jobId: 'a' },
    { kind: 'frozen', vehicleId: 'C', jobId: 'f' },
  ]);
  expect(evaluator.route(order('C', 'a', 'f')).violations).toMatchObject([{ kind: 'frozen' }]);
  expect(() => evaluator.plan([order('A'), order('A')])).toThrow('vehicle "A": has two routes');
  expect(() => evaluator.route(order('Z'))).toThrow('vehicle "Z": is not in the problem');
});
