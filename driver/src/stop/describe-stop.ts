import type { DriverStop, StopItem } from '@kerbside/domain/driver/driver-day';
import { isOutcome } from '@kerbside/domain/jobs/job-status';

export function personOf(stop: DriverStop): string {
  return [stop.deliver_to_collect_from, stop.last_name].filter(Boolean).join(' ');
}

export function recipientOf(stop: DriverStop): string | null {
  return [personOf(stop), stop.company_name].filter(Boolean).join(', ') || null;
}

export function cashDue({ payment_amount }: DriverStop): string | null {
  return Number(payment_amount) > 0 ? payment_amount : null;
}

export function needsPickUp({ status, pick_up }: DriverStop): boolean {
  return status === 'dispatched' && pick_up !== null && pick_up.stage !== 'done';
}

export const isOpen = ({ status }: DriverStop) => !isOutcome(status);

export const nameOfItem = ({ description, sku }: StopItem) => description ?? sku;
