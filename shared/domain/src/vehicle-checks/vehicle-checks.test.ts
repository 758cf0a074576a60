import domain from '../../locales/en.json';
import { findGaps, judgeAnswers, resultOf } from './answers';
import { checkChecklist } from './check-checklist';
import { appliesTo, type ChecklistItem, makeItem, NEW_CHECKLIST } from './checklist';

const item = (fields: Partial<ChecklistItem>) =>
  makeItem({ id: 'a', type: 'pass_fail', label: 'Tyres', ...fields });
const answer = (value: string, more = {}) => ({ item_id: 'a', value, note: '', photo_file_ids: [], ...more });
const options = [
  { label: 'Full', fails: false },
  { label: 'Empty', fails: true },
];

test.each([
  [{}, 'fail', 'fail'],
  [{}, 'yes', null],
  [{ type: 'numeric', min: 1.6, max: 9 }, '1,6', 'pass'],
  [{ type: 'numeric', min: 1.6, max: 9 }, '9', 'pass'],
  [{ type: 'numeric', min: 1.6 }, '1.59', 'fail'],
  [{ type: 'numeric', max: 0 }, '0.1', 'fail'],
  [{ type: 'numeric', max: -18 }, '-20', 'pass'],
  [{ type: 'numeric' }, '12,345', null],
  [{ type: 'multiple_choice', options }, 'Full', 'pass'],
  [{ type: 'multiple_choice', options }, 'Empty', 'fail'],
  [{ type: 'multiple_choice', options }, 'Half', null],
  [{ type: 'text' }, 'fail', 'pass'],
  [{ type: 'text' }, ' ', null],
] satisfies [Partial<ChecklistItem>, string, string | null][])(
  '%j answered %j is %s',
  (fields, value, result) => {
    expect(resultOf(item(fields), value)).toBe(result);
  },
);

test.each([
  ['optional', []],
  ['always', ['pass', 'fail']],
  ['on_pass', ['pass']],
  ['on_fail', ['fail']],
] as const)('a photo and a note that are %s are needed on %j', (rule, results) => {
  const asking = item({ photo: rule, note: rule, mandatory: false });
  const lacking = ['pass', 'fail', ''].filter(
    (value) => findGaps(asking, answer(value)).join() === 'no_photo,no_note',
  );
  expect(lacking).toEqual(results);
  expect(findGaps(asking, answer('fail', { note: 'Cut', photo_file_ids: ['photo'] }))).toEqual([]);
});

test('answers are judged in the order of the questions, under their headings', () => {
  const items = [
    item({ id: 'km', type: 'numeric', mandatory: false }),
    item({ id: 'outside', type: 'section', label: 'Outside' }),
    item({ id: 'lights' }),
    item({}),
  ];
  const judged = judgeAnswers(items, [
    answer('pass'),
    answer('lots', { item_id: 'km' }),
    answer('x', { item_id: 'z' }),
  ]);
  expect(judged.map(({ item_id, section, result, gaps }) => [item_id, section, result, gaps])).toEqual([
    ['km', null, null, ['not_a_number']],
    ['lights', 'Outside', null, ['no_answer']],
    ['a', 'Outside', 'pass', []],
  ]);
});

test('a vehicle must be of a chosen mode and among the chosen vehicles', () => {
  const van = { id: 'van', mode: null };
  expect(appliesTo({ vehicle_modes: ['car'], vehicle_ids: null }, van)).toBe(true);
  expect(appliesTo({ vehicle_modes: ['truck'], vehicle_ids: ['van'] }, van)).toBe(false);
  expect(appliesTo({ vehicle_modes: null, vehicle_ids: ['lorry'] }, van)).toBe(false);
});

test('each problem of a checklist names its field, in words that the catalogue has', () => {
  const wordsOf = (items: ChecklistItem[], more = {}) =>
    checkChecklist({ ...NEW_CHECKLIST, name: 'Daily', items, ...more }).map(
      ({ field, key }) => `${field}: ${Object(domain.checks.problems)[key.split('.').at(-1) ?? '']}`,
    );
  const repeated = ['Full', ' full', ''].map((label) => ({ label, fails: false }));

  expect(wordsOf([item({})])).toEqual([]);
  expect(wordsOf([item({ type: 'section' })], { name: ' ', vehicle_modes: [], vehicle_ids: [] })).toEqual([
    'name: Checklist name cannot be blank.',
    'vehicle_modes: Choose at least one mode.',
    'vehicle_ids: Choose at least one vehicle.',
    'items: Add at least one item to answer.',
  ]);
  expect(
    wordsOf([
      item({ label: '', type: 'numeric', min: 2, max: 1 }),
      item({ type: 'multiple_choice' }),
      item({ id: 'b', type: 'multiple_choice', options: repeated }),
    ]),
  ).toEqual([
    'items: Two items have the same id.',
    'items.0.label: Item label cannot be blank.',
    'items.0.max: The highest cannot be below the lowest.',
    'items.1.options: Give at least two options.',
    'items.2.options.1.label: This option is there already.',
    'items.2.options.2.label: An option cannot be blank.',
  ]);
});
