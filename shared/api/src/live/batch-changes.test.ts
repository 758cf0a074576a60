import { batchChanges } from './batch-changes';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

function startBatching() {
  const flushed: string[][] = [];
  const { add } = batchChanges((tags) =>
    flushed.push(tags.map(({ type, id }) => (id ? `${type} ${id}` : type))),
  );
  return { flushed, add };
}

it('passes the first change on at once and merges the rest of that second', () => {
  const { flushed, add } = startBatching();
  for (const id of ['a', 'b', 'c', 'b']) add([{ tag: 'Job', ids: [id] }]);
  jest.advanceTimersByTime(999);
  expect(flushed).toEqual([['Job LIST', 'Job a']]);

  jest.advanceTimersByTime(5000);
  expect(flushed.slice(1)).toEqual([['Job LIST', 'Job b', 'Job c']]);
});

it('invalidates a whole tag after a change without ids, or too many ids', () => {
  const { flushed, add } = startBatching();
  add([
    { tag: 'Vehicle' },
    { tag: 'Vehicle', ids: ['a'] },
    ...Array.from({ length: 101 }, (_, id) => ({ tag: 'Job', ids: [String(id)] })),
  ]);
  expect(flushed).toEqual([['Vehicle', 'Job']]);
});
