import { checkJob } from '../jobs/check-job';
import { checkAgainstSettings } from './check-against-settings';
import { checkJobSettings } from './check-job-settings';
import { fieldSettings, isFieldInUse } from './field-settings';
import { DEFAULT_JOB_SETTINGS, type JobSettings } from './job-settings';

const withFields = (Delivery: JobSettings['fields']['Delivery'], items = {}): JobSettings => ({
  ...DEFAULT_JOB_SETTINGS,
  fields: { Delivery, Collection: {} },
  item_fields: { Delivery: items, Collection: {} },
});
const job = { do_number: 'A', date: '2027-03-04', address: '1 Example Street' };

test('a field that is off asks for nothing, and is still in use while the other type has it', () => {
  const settings = withFields({ zone: { display: 'off', required: true, values: ['A'], restricted: true } });
  expect(fieldSettings(settings, 'Delivery', 'zone')).toMatchObject({ required: false, for_driver: false });
  expect(checkAgainstSettings(settings, 'Delivery', checkJob({ ...job, zone: 'B' }))).toEqual([]);
  expect([isFieldInUse(settings, 'zone', 'Delivery'), isFieldInUse(settings, 'zone')]).toEqual([false, true]);
});

test('each entry of a restricted list is checked, and respelt', () => {
  const settings = withFields({ tags: { values: ['Fragile', 'Cold'], restricted: true } });
  const good = checkJob({ ...job, tags: 'cold, COLD, fragile' });
  expect(checkAgainstSettings(settings, 'Delivery', good)).toEqual([]);
  expect(good.values.tags).toEqual(['Cold', 'Fragile']);
  expect(checkAgainstSettings(settings, 'Delivery', checkJob({ ...job, tags: 'cold, hot' }))).toMatchObject([
    { field: 'tags', kind: 'not_a_choice', params: { value: 'hot' } },
  ]);
});

test('a required group may be given by its id, and nobody is asked for what they cannot see', () => {
  const settings = withFields({ group_name: { required: true }, customer: { required: true } });
  const check = (input: object) =>
    checkAgainstSettings(settings, 'Delivery', checkJob({ ...job, ...input }), {
      canSee: (path) => path !== 'customer',
    }).map(({ field }) => field);
  expect([check({}), check({ group_id: 'group-1' })]).toEqual([['group_name'], []]);
});

test.each([
  ['fields.Delivery.address.display', 'fixed', withFields({ address: { display: 'off' } })],
  ['fields.Delivery.date.required', 'fixed', withFields({ date: { required: false } })],
  ['fields.Delivery.job_price.for_driver', 'fixed', withFields({ job_price: { for_driver: true } })],
  ['fields.Delivery.weight.values', 'fixed', withFields({ weight: { values: ['1'] } })],
  ['fields.Delivery.zone.values', 'tooManyValues', withFields({ zone: { values: [...'abcdefghijk'] } })],
  [
    'fields.Delivery.zone.values',
    'nothingToRestrictTo',
    withFields({ zone: { restricted: true, values: [' '] } }),
  ],
  [
    'fields.Delivery.time_window.values',
    'window_reversed',
    withFields({ time_window: { values: ['17:00-09:00'] } }),
  ],
  ['fields.Delivery.zone.label', 'labelTooLong', withFields({ zone: { label: 'x'.repeat(61) } })],
  [
    'item_fields.Delivery.sku.label',
    'labelTaken',
    withFields({ zone: { label: 'Code' } }, { sku: { label: 'code' } }),
  ],
  ['failure_reasons.Delivery', 'noReason', { failure_reasons: { Delivery: [''], Collection: ['Shut'] } }],
  ['primary_job_status', 'primaryNotInUse', { primary_job_status: 'in_transit', optional_statuses: [] }],
  ['max_attempts', 'range', { max_attempts: 2.5 }],
  ['retention_months', 'retention', { retention_months: 13 }],
  ['table_sort', 'notSortable', { table_sort: '-tracking_link' }],
] satisfies [string, string, Partial<JobSettings>][])('refuses %s: %s', (field, kind, change) => {
  const problems = checkJobSettings({ ...DEFAULT_JOB_SETTINGS, ...change });
  expect(problems.map((problem) => [problem.field, problem.key.split('.').at(-1)])).toEqual([[field, kind]]);
});

test('the defaults are allowed, and so are ten values among blank and repeated lines', () => {
  expect(checkJobSettings(DEFAULT_JOB_SETTINGS)).toEqual([]);
  expect(checkJobSettings(withFields({ zone: { values: [...'abcdefghij', '', 'A'] } }))).toEqual([]);
});
