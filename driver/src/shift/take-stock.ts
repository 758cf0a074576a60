import { atLeastZero, sumOf } from '@kerbside/domain/cash/money';
import type { Consignment, DriverDay, DriverStop, StopItem } from '@kerbside/domain/driver/driver-day';
import { isCompleted } from '@kerbside/domain/jobs/job-status';
import { needsPickUp } from '../stop/describe-stop';

export interface Leftover extends Consignment {
  why: 'failed' | 'rejected' | 'collected' | 'not_attempted' | 'withdrawn' | 'not_handed_over';
  /** Where only these items are left, and not whole parcels. */
  items?: StopItem[];
}

function whyLeft(stop: DriverStop): Leftover['why'] | null {
  const { type, status } = stop;
  if (type === 'Collection') return isCompleted(status) ? 'collected' : null;
  if (status === 'completed' || needsPickUp(stop)) return null;
  if (status === 'completed_partial') return 'rejected';
  return status === 'failed' ? 'failed' : 'not_attempted';
}

/** Everything that is still on the van. */
export function listLeftovers({ stops, strays, hand_overs }: DriverDay): Leftover[] {
  const awaited = (side: 'give' | 'take') =>
    hand_overs.flatMap((handOver) =>
      handOver.side === side && !handOver.done_at ? handOver.consignments : [],
    );
  const onOtherVans = new Set(awaited('take').map(({ job_id }) => job_id));
  const ofStops = stops.flatMap((stop): Leftover[] => {
    const why = whyLeft(stop);
    if (!why || onOtherVans.has(stop.id)) return [];
    const items = why === 'rejected' ? stop.items.filter(({ rejected }) => rejected) : undefined;
    return [{ job_id: stop.id, do_number: stop.do_number, parcel_count: stop.parcels.count, why, items }];
  });
  return [
    ...ofStops,
    ...strays.map((stray): Leftover => ({ ...stray, why: 'withdrawn' })),
    ...awaited('give').map((kept): Leftover => ({ ...kept, why: 'not_handed_over' })),
  ];
}

export function countMoney({ payments, cash_handed_in }: DriverDay) {
  const takenBy = (wanted: string) =>
    sumOf(payments.flatMap(({ method, amount }) => (method === wanted ? amount : [])));
  return {
    toHandIn: atLeastZero(takenBy('cash').minus(cash_handed_in)).toFixed(),
    card: takenBy('card').toFixed(),
  };
}
