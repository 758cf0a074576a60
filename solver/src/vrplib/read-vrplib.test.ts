import { expect, test } from 'vitest';
import { solve } from '../planning/solve';
import { formatSolution, readVrplib } from './index';

const POINTS = 'DIMENSION : 3\nNODE_COORD_SECTION\n1 0 0\n2 1 2\n3 0 4\n';
const explicit = (format: string, cells: string) =>
  `DIMENSION: 3\nEDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_FORMAT: ${format}\nEDGE_WEIGHT_SECTION\n${cells}\nEOF`;

test.each([
  ['round', 'Cost 8'],
  ['dimacs', 'Cost 8.4'],
  ['exact', 'Cost 8.472'],
] as const)('%s rounding gives %s', (rounding, cost) => {
  const plan = solve(readVrplib(POINTS, rounding), { iterations: 10 });
  expect(formatSolution(plan, rounding).split('\n')).toEqual([
    expect.stringMatching(/^Route #\d: (1 2|2 1)$/),
    cost,
  ]);
});

test('explicit matrices are read however their lines are broken', () => {
  const cellsOf = (text: string) => readVrplib(text, 'round').matrices.default!.seconds;
  expect(cellsOf(explicit('FULL_MATRIX', '0 1 2 3\r\n0 4 5 6 0'))).toEqual(
    Int32Array.of(0, 1, 2, 3, 0, 4, 5, 6, 0),
  );
  expect(cellsOf(explicit('LOWER_ROW', '1\n2 3'))).toEqual(Int32Array.of(0, 1, 2, 1, 0, 3, 2, 3, 0));
});

test('vehicles get their own depot, capacity and clients, and routes keep their number', () => {
  const text = `${POINTS}VEHICLES: 2\nVEHICLES_MAX_DURATION: 50\nSERVICE_TIME: 7\nDEPOT_SECTION\n1\n2\n-1
    DEMAND_SECTION\n1 0\n2 0\n3 4\nTIME_WINDOW_SECTION\n1 0 90\n2 5 80\n3 10 20
    CAPACITY_SECTION\n1 9\n2 5\nVEHICLES_DEPOT_SECTION\n1 1\n2 2\nVEHICLES_ALLOWED_CLIENTS_SECTION\n1\n2 3`;
  const problem = readVrplib(text, 'round');
  expect(problem.jobs).toMatchObject([
    { id: '2', load: { demand: 4 }, serviceSeconds: 7, window: { fromSeconds: 10, toSeconds: 20 } },
  ]);
  expect(problem.vehicles).toMatchObject([
    { start: 0, tags: [] },
    {
      start: 1,
      end: 1,
      capacity: { demand: 5 },
      maxDurationSeconds: 50,
      shift: { fromSeconds: 5, toSeconds: 80 },
    },
  ]);
  expect(formatSolution(solve(problem, { iterations: 10 }), 'round')).toBe('Route #2: 2\nCost 4');
});

test.each([
  ['line 1: is not VRPLIB: "id,address"', 'id,address\n1,High Street'],
  ['line 6: is not VRPLIB: "4 NaN 1"', `${POINTS}4 NaN 1`],
  ['DIMENSION: must be a whole number', ''],
  ['DIMENSION: is 1000000; the most is 5000 stops', 'DIMENSION: 1000000\nnever read'],
  ['problem: has 5001 stops', 'DIMENSION: 5002'],
  ['CAPACITY: must be a number from 0, not "lots"', `${POINTS}CAPACITY: lots`],
  ['DEMAND_SECTION: has 2 rows instead of 3', `${POINTS}DEMAND_SECTION\n1 0\n2 5`],
  ['DEMAND_SECTION: row 2 is numbered 3', `${POINTS}DEMAND_SECTION\n1 0\n3 5\n2 5`],
  ['BACKHAUL_SECTION: is not supported', `${POINTS}BACKHAUL_SECTION`],
  ['EDGE_WEIGHT_TYPE: must be EUC_2D or EXPLICIT, not GEO', `${POINTS}EDGE_WEIGHT_TYPE: GEO`],
  ['EDGE_WEIGHT_SECTION: has 2 values instead of 3', explicit('LOWER_ROW', '1 2')],
  ['edge 3 to 1: has the length -2', explicit('LOWER_ROW', '1 -2 3')],
])('%s', (message, text) => {
  expect(() => readVrplib(text, 'round')).toThrow(message);
});
