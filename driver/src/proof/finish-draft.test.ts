import type { ProofDraft } from '../storage/phone-database';
import { makeStop } from '../testing/make-day';
import { finishDraft, missingFrom } from './finish-draft';

const draftWith = (payment?: ProofDraft['payment']): ProofDraft => ({
  name: '',
  note: '',
  reason: '',
  strokes: [],
  photos: [],
  payment,
});

async function sentPayment(due: string | null, payment?: ProofDraft['payment']) {
  const { deed } = await finishDraft(
    draftWith(payment),
    'complete',
    makeStop(1, { payment_amount: due }),
    null,
  );
  return deed.kind === 'complete' && deed.payload.payment;
}

test('a delivery reports what was typed, else the whole amount due in cash, else no payment', async () => {
  expect(await sentPayment('50', { amount: ' 45,50', method: 'card' })).toEqual({
    amount: '45.50',
    method: 'card',
  });
  expect(await sentPayment('50.5')).toEqual({ amount: '50.50', method: 'cash' });
  expect(await sentPayment(null)).toBeUndefined();
});

test.each(['', 'ten', '-5', '1,200'])('"%s" is not an amount', (amount) => {
  expect(missingFrom(draftWith({ amount, method: 'cash' }), 'complete')).toBe('amount');
});
