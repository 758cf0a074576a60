import fc from 'fast-check';
import { type RouteProblem, worsenedProblems } from './route-problems';
import { decodeTravel, encodeTravel } from './travel';

const UNREACHABLE = 1_000_000_000;

describe('travel on the wire', () => {
  it('comes back exactly, up to legs that go round the world', () => {
    const cell = fc.oneof(fc.nat(3000), fc.nat(60_000_000), fc.constant(UNREACHABLE));
    const grids = fc
      .nat(8)
      .chain((width) => fc.array(cell, { minLength: width ** 2, maxLength: width ** 2 }));
    fc.assert(
      fc.property(grids, (cells) => {
        const places = Array.from({ length: Math.sqrt(cells.length) }, (_, index) => String(index));
        const [seconds, meters] = [Int32Array.from(cells), Int32Array.from(cells).reverse()];
        const travel = { places, tables: [{ vehicle_ids: ['van'], seconds, meters }] };
        expect(decodeTravel(JSON.parse(JSON.stringify(encodeTravel(travel))))).toEqual(travel);
      }),
      { seed: 1 },
    );
  });
});

describe('the blame for broken rules', () => {
  const late = (job_id: string, amount: number): RouteProblem => ({
    kind: 'job_window',
    job_id,
    amount,
    unit: null,
  });
  const heavy = (job_id: string | null, amount: number): RouteProblem => ({
    kind: 'capacity',
    job_id,
    amount,
    unit: 'kg',
  });

  it('spares a change that leaves a route no worse', () => {
    expect(worsenedProblems([late('a', 60), heavy(null, 5)], [late('a', 30), heavy('b', 5)])).toEqual([]);
  });

  it('names a rule that is broken further, or for another job', () => {
    expect(worsenedProblems([late('a', 60), heavy(null, 5)], [heavy(null, 6), late('b', 1)])).toEqual([
      'job_window',
      'capacity',
    ]);
  });
});
