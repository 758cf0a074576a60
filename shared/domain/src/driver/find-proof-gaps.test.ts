import { checkJobSettings } from '../job-settings/check-job-settings';
import { DEFAULT_JOB_SETTINGS } from '../job-settings/job-settings';
import type { CompletePayload, ItemPayload } from './driver-actions';
import { findProofGaps } from './find-proof-gaps';
import { outcomeOfItems } from './item-outcome';
import { DEFAULT_POD_SETTINGS, type PodSettings } from './pod-settings';
import { checkValue, passesCheck } from './short-code';

const item = (quantity: string | null, reject_quantity?: string, serial_numbers?: string[]): ItemPayload => ({
  id: 'item',
  name: 'Crate',
  quantity,
  reject_quantity,
  serial_numbers,
});

const gaps = (settings: Partial<PodSettings>, payload: CompletePayload, hasArrived = false) =>
  findProofGaps(
    { ...DEFAULT_POD_SETTINGS, signature_or_photo: false, ...settings },
    { kind: 'complete', job_id: 'job', payload },
    { hasArrived, isRightPin: (pin) => pin === '123456' },
  );

test.each<[Partial<PodSettings>, CompletePayload, string, CompletePayload]>([
  [{ scan: 'required' }, { is_scanned: false }, 'no_scan', { is_scanned: true }],
  [{ partial: false }, { items: [item('2', '1')] }, 'partial_not_allowed', { items: [item('2')] }],
  [{ serial_numbers: 'required' }, {}, 'no_serial_numbers', { serial_number: 'S1' }],
  [
    { serial_numbers: 'required' },
    { items: [item('1', '0', ['S1']), item('1')] },
    'no_serial_numbers',
    { items: [item('1', '0', ['S1']), item('1', '1')] },
  ],
  [{ pin: true }, {}, 'no_pin', { pin: '123456' }],
  [{ pin: true }, { pin: '654321' }, 'wrong_pin', { pin: '123456' }],
  [{ signature: 'required' }, { photo_file_ids: ['a'] }, 'no_signature', { signature_file_id: 'a' }],
  [{ name: 'required' }, { name: '' }, 'no_name', { name: 'Sam' }],
  [{ min_photos: 2 }, { photo_file_ids: ['a'] }, 'too_few_photos', { photo_file_ids: ['a', 'b'] }],
  [{ signature_or_photo: true }, {}, 'no_signature_or_photo', { photo_file_ids: ['a'] }],
  [{ temperature: 'required' }, {}, 'no_temperature', { temperature: '0' }],
  [{ hold_time: 'required' }, {}, 'no_hold_time', { hold_time: 0 }],
  [{ rating: 'required' }, { driver_rating: 5 }, 'no_rating', { driver_rating: 5, goods_service_rating: 1 }],
  [{ feedback: 'required' }, {}, 'no_feedback', { customer_feedback: 'Quick' }],
  [{ note: 'required' }, {}, 'no_note', { note: 'Side door' }],
])('under %j, %j has the gap %s', (settings, lacking, gap, whole) => {
  expect([gaps(settings, lacking), gaps(settings, whole), gaps({}, lacking)]).toEqual([[gap], [], []]);
});

test('arriving can be required', () => {
  const settings = { arrival: 'required' } as const;
  expect([gaps(settings, {}), gaps(settings, {}, true)]).toEqual([['no_arrival'], []]);
});

test('a failure is asked only for its own photo', () => {
  const gapsOf = (settings: Partial<PodSettings>) =>
    findProofGaps(
      { ...DEFAULT_POD_SETTINGS, pin: true, min_photos: 2, ...settings },
      { kind: 'fail', job_id: 'job', payload: { reason: 'Closed' } },
      { hasArrived: false, isRightPin: () => false },
    );
  expect([gapsOf({}), gapsOf({ failure_photo: true })]).toEqual([[], ['too_few_photos']]);
});

test.each([
  [[item('2'), item(null)], 'completed'],
  [[item('2.5', '0.5')], 'completed_partial'],
  [[item('2'), item(null, '1')], 'completed_partial'],
  [[item('2', '2'), item(null, '1')], 'failed'],
])('%j is %s', (items, outcome) => {
  expect(outcomeOfItems(items)).toBe(outcome);
});

test.each<[Partial<PodSettings>, string]>([
  [{ min_photos: 6 }, 'min_photos'],
  [{ max_photos: 11 }, 'max_photos'],
  [{ max_photos: 0, failure_photo: true }, 'failure_photo'],
  [{ max_photos: 0, signature: 'off' }, 'signature_or_photo'],
])('%j asks for what no driver could give, and is refused', (change, field) => {
  const pod = { Delivery: DEFAULT_POD_SETTINGS, Collection: { ...DEFAULT_POD_SETTINGS, ...change } };
  expect(checkJobSettings({ ...DEFAULT_JOB_SETTINGS, pod })).toMatchObject([
    { field: `pod.Collection.${field}` },
  ]);
});

describe("a code's check value", () => {
  const code = '048213';
  const check = checkValue(code);
  const everyCode = Array.from({ length: 1_000_000 }, (_, number) => String(number).padStart(6, '0'));
  const passing = everyCode.filter((candidate) => passesCheck(candidate, check));
  const differences = (other: string) => [...other].filter((digit, place) => digit !== code[place]).length;

  test('leaves a thousand codes to choose from', () => {
    expect(passing).toContain(code);
    expect(passing.length).toBeGreaterThan(1000);
  });

  test('shows up a wrong digit, swapped neighbours and a dropped zero', () => {
    expect(passing.filter((other) => differences(other) === 1)).toEqual([]);
    const slips = ['408213', '084213', '042813', '048123', '048231', '48213', ' 48213'];
    expect(slips.filter((slip) => passesCheck(slip, check))).toEqual([]);
  });
});
