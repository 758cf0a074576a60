import { sumOf } from '@kerbside/domain/cash/money';
import { groupBy } from '@kerbside/domain/lists/group-by';
import { driverActor } from '../../../platform/actor';
import { appendEntries, type NewEntry } from '../../cash/append-entries';
import { recordDriverPayments } from '../../cash/record-driver-payments';
import { instantAt } from '../made-up/cities';
import { readWorkingVans } from './add-vans';
import type { DemoContext, DemoStep } from './demo-step';

const CARD_SHARE = 0.3;
const NO_CHANGE_SHARE = 0.08;
/** A minute of the day. */
const BACK_AT_DESK = 17.5 * 60;
const SHORTFALL = {
  amount: 5,
  notes: 'Counted twice. The driver thinks it was wrong change, and will look in the van.',
};

async function takePayments(context: DemoContext) {
  const { at, now, owner, random } = context;
  const delivered = await at(now, ({ db }) =>
    db
      .selectFrom('jobs')
      .select(['id', 'vehicle_id', 'date', 'payment_amount', 'pod_at'])
      .where('status', '=', 'completed')
      .where('payment_amount', '>', '0')
      .where('deleted_at', 'is', null)
      .orderBy('do_number')
      .execute(),
  );
  const payments = delivered.map(({ id, vehicle_id, date, payment_amount, pod_at }) => {
    const method = random.chance(CARD_SHARE) ? ('card' as const) : ('cash' as const);
    const due = payment_amount ?? '0';
    const amount =
      method === 'cash' && random.chance(NO_CHANGE_SHARE) ? String(Math.floor(Number(due))) : due;
    return { jobId: id, vehicle_id: vehicle_id ?? '', date, method, amount, takenAt: pod_at ?? now };
  });
  for (const van of await readWorkingVans(context)) {
    const own = payments.filter(({ vehicle_id }) => vehicle_id === van.id);
    await at(now, (tx) => recordDriverPayments(tx, driverActor(owner.organisation, van), own));
  }
  return payments;
}

/** What was taken at each door, and handed in each past evening. The latest hand-in is a little short. */
export const addCash: DemoStep = async (context) => {
  const { at, now, owner, city, today } = context;
  const cash = (await takePayments(context)).filter(({ method, date }) => method === 'cash' && date < today);
  const days = [...groupBy(cash, ({ vehicle_id, date }) => `${date} ${vehicle_id}`).values()];

  const collections = days.flatMap((payments, index) =>
    payments.slice(0, 1).map(({ vehicle_id, date }): NewEntry => {
      const { amount, notes } = index === days.length - 1 ? SHORTFALL : { amount: 0, notes: null };
      const handedIn = sumOf(payments.map((payment) => payment.amount)).minus(amount);
      const created_at = instantAt(city, date, BACK_AT_DESK + (index % 20));
      return {
        kind: 'collection',
        method: 'cash',
        vehicle_id,
        date,
        amount: handedIn.toFixed(),
        notes,
        created_at,
      };
    }),
  );
  await at(now, (tx) => appendEntries(tx, owner, collections));
};
