import { applyMove, changedSides, reconcile } from './arrangement';

const saved = { a: ['1', '2', '3'], b: ['4'] };

it('moves jobs in front of another, or to the end', () => {
  expect(applyMove(saved, { ids: ['3'], to: 'a', before: '1' })).toEqual({ a: ['3', '1', '2'], b: ['4'] });
  expect(applyMove(saved, { ids: ['1', '2'], to: 'b' })).toEqual({ a: ['3'], b: ['4', '1', '2'] });
});

it('takes a job dropped on its own place as no change', () => {
  expect(changedSides(applyMove(saved, { ids: ['2'], to: 'a', before: '2' }), saved)).toEqual([]);
  expect(changedSides(applyMove(saved, { ids: ['2'], to: 'a', before: '3' }), saved)).toEqual([]);
});

it('keeps a draft while jobs are finished, added and transferred under it', () => {
  const draft = { base: saved, wanted: { a: ['2', '1'], b: ['3', '4'] } };
  expect(reconcile(draft, { a: ['2', '3', '5'], b: ['4'] })).toEqual({ a: ['2', '5'], b: ['3', '4'] });
  expect(reconcile(draft, { a: ['1', '3'], b: ['2', '4'] })).toEqual({ a: ['1'], b: ['3', '4', '2'] });
});
