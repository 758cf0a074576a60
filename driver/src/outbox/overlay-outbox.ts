import type { CompletePayload, DriverDeed } from '@kerbside/domain/driver/driver-actions';
import type { DriverDay, DriverStop, StopItem } from '@kerbside/domain/driver/driver-day';
import { isRejected, outcomeOfItems } from '@kerbside/domain/driver/item-outcome';
import { isOutcome } from '@kerbside/domain/jobs/job-status';
import type { OutboxEntry } from '../storage/phone-database';

type Pending = Pick<OutboxEntry, 'id' | 'deed' | 'happened_at' | 'do_number'>;

/** The day as it will be once the server has these actions. Laying one over its own effect changes nothing. */
export function overlayOutbox(day: DriverDay, entries: Pending[]): DriverDay {
  return entries.reduce(dayAfter, day);
}

function dayAfter(day: DriverDay, entry: Pending): DriverDay {
  return { ...day, ...changeOfDay(day, entry), stops: stopsAfter(day.stops, entry) };
}

function changeOfDay(day: DriverDay, { id, deed, happened_at, do_number }: Pending): Partial<DriverDay> {
  const paymentsBut = (actionId: string) => day.payments.filter(({ action_id }) => action_id !== actionId);
  switch (deed.kind) {
    case 'check_in':
      return { shift: { ...day.shift, checked_in_at: happened_at } };
    case 'end_day':
      return deed.payload.date === day.date ? { shift: { ...day.shift, ended_at: happened_at } } : {};
    case 'vehicle_check': {
      const { checklist_id, stage, date } = deed.payload;
      const checklists = day.checklists?.map((checklist) =>
        checklist.id === checklist_id
          ? { ...checklist, done: [...checklist.done, { stage, at: happened_at }] }
          : checklist,
      );
      return date === day.date ? { checklists } : {};
    }
    case 'hand_over':
      return {
        hand_overs: day.hand_overs.map((handOver) =>
          handOver.id === deed.payload.hand_over_id ? { ...handOver, done_at: happened_at } : handOver,
        ),
      };
    case 'complete': {
      const { payment } = deed.payload;
      const isPaid = payment && Number(payment.amount) > 0;
      return isPaid ? { payments: [...paymentsBut(id), { ...payment, action_id: id, do_number }] } : {};
    }
    case 'undo':
      return { payments: paymentsBut(deed.payload.action_id) };
    default:
      return {};
  }
}

function stopsAfter(stops: DriverStop[], { deed, happened_at }: Pending): DriverStop[] {
  const target = stops.find(({ id }) => id === deed.job_id);
  if (!target || isOutcome(target.status) !== (deed.kind === 'undo')) return stops;
  const setsOff =
    deed.kind === 'head_to' ||
    deed.kind === 'arrive' ||
    (deed.kind === 'pick_up' && deed.payload.step === 'head_to');
  return stops.map((stop) => {
    if (stop === target) return { ...stop, ...changeOfStop(stop, deed, happened_at) };
    return setsOff ? turnBack(stop) : stop;
  });
}

/** A van heads to one place at a time. */
function turnBack(stop: DriverStop): DriverStop {
  if (stop.status === 'head_to_delivery') return { ...stop, status: 'dispatched' };
  return stop.pick_up?.stage === 'heading'
    ? { ...stop, pick_up: { ...stop.pick_up, stage: 'waiting' } }
    : stop;
}

function withRejections(items: StopItem[], results: CompletePayload['items'] = []): StopItem[] {
  return items.map((item) => {
    const result = results.find(({ id }) => id === item.id);
    const quantity = result && isRejected(result) && result.reject_quantity;
    return { ...item, rejected: quantity ? { quantity, reason: result.reject_reason ?? null } : null };
  });
}

function changeOfStop(stop: DriverStop, deed: DriverDeed, at: string): Partial<DriverStop> {
  const { pick_up, parcels, items } = stop;
  switch (deed.kind) {
    case 'load':
      return { parcels: { ...parcels, loaded: [...new Set([...parcels.loaded, deed.payload.parcel])] } };
    case 'pick_up': {
      if (!pick_up || pick_up.stage === 'done') return {};
      const { step, reason = null } = deed.payload;
      if (step === 'complete') return { status: 'picked_up', pick_up: { ...pick_up, stage: 'done' } };
      if (step === 'fail') return { pick_up: { ...pick_up, stage: 'waiting', failure: reason } };
      return { pick_up: { ...pick_up, stage: 'heading' } };
    }
    case 'head_to':
      return stop.status === 'head_to_delivery' ? {} : { status: 'head_to_delivery', arrived_at: null };
    case 'arrive':
      return { status: 'head_to_delivery', arrived_at: at };
    case 'complete':
      return {
        status: outcomeOfItems(deed.payload.items),
        pod_at: at,
        received_by_sent_by: deed.payload.name ?? null,
        items: withRejections(items, deed.payload.items),
      };
    case 'fail':
      return { status: 'failed', pod_at: at, reason: deed.payload.reason };
    case 'undo':
      return {
        status: 'dispatched',
        pod_at: null,
        reason: null,
        received_by_sent_by: null,
        items: withRejections(items),
      };
    default:
      return {};
  }
}
