import type { DriverStop } from '@kerbside/domain/driver/driver-day';
import { DEFAULT_POD_SETTINGS, type PodSettings } from '@kerbside/domain/driver/pod-settings';
import type { ProofDraft } from '../storage/phone-database';
import { makeItem, makeStop } from '../testing/make-day';
import { findProblem, finishDraft } from './finish-draft';

function finishing(
  typed: Partial<ProofDraft>,
  stop: Partial<DriverStop> = {},
  settings: Partial<PodSettings> = {},
) {
  return {
    kind: 'complete' as const,
    draft: { name: '', note: '', reason: '', strokes: [], photos: [], ...typed },
    stop: makeStop(1, { items: [makeItem(1, { quantity: '3' }), makeItem(2, { quantity: null })], ...stop }),
    settings: { ...DEFAULT_POD_SETTINGS, signature_or_photo: false, ...settings },
  };
}

const sent = async (...parts: Parameters<typeof finishing>) =>
  (await finishDraft(finishing(...parts), null)).deed.payload;

test('a delivery reports what was typed, else the whole amount due in cash, else no payment', async () => {
  expect(
    await sent({ payment: { amount: ' 45,50', method: 'card' } }, { payment_amount: '50' }),
  ).toMatchObject({
    payment: { amount: '45.50', method: 'card' },
  });
  expect(await sent({}, { payment_amount: '50.5' })).toMatchObject({
    payment: { amount: '50.50', method: 'cash' },
  });
  expect(await sent({})).not.toHaveProperty('payment');
});

test('the hold time is the minutes since arriving until it is typed over, and only what is asked for is sent', async () => {
  const arrived = { arrived_at: new Date(Date.now() - 7 * 60_000).toISOString() };
  const asked = { hold_time: 'optional', temperature: 'optional' } as const;
  expect(await sent({ temperature: '-18,5' }, arrived, asked)).toMatchObject({
    hold_time: 7,
    temperature: '-18.5',
  });
  expect(await sent({ hold_time: '0', temperature: '0' }, arrived, asked)).toMatchObject({
    hold_time: 0,
    temperature: '0',
  });
  expect(await sent({ temperature: '4' }, arrived)).toMatchObject({
    hold_time: undefined,
    temperature: undefined,
  });
});

const rejecting = (rejected: string, reason = 'Damaged') => ({ items: { 'item-1': { rejected, reason } } });

test.each<[Partial<ProofDraft>, string | null]>([
  ...['', 'ten', '-5', '1,200'].map((amount): [Partial<ProofDraft>, string] => [
    { payment: { amount, method: 'cash' } },
    'amount',
  ]),
  [rejecting('3'), null],
  [rejecting('0,5'), null],
  [rejecting('4'), 'quantity'],
  [rejecting('0'), 'quantity'],
  [rejecting(''), 'quantity'],
  [rejecting('1', ' '), 'reject_reason'],
  [{ items: { 'item-1': { rejected: '3' }, 'item-2': { rejected: '1' } } }, 'all_rejected'],
  [{ temperature: 'cold' }, 'temperature'],
  [{ hold_time: '1.5' }, 'hold_time'],
])('%j has the problem %s', (typed, problem) => {
  expect(findProblem(finishing(typed, {}, { temperature: 'optional', hold_time: 'optional' }))).toBe(problem);
});
